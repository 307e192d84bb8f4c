from rlike import *

show(excel_sheets("field.xlsx"))
show(read_excel("field.xlsx"))
show(read_excel("field.xlsx", na="n/a", n_max=2))
show(read_excel("field.xlsx", range="plots!C3:D4", col_names=c("y", "note")))
show(as_data_frame(read_excel("field.xlsx", sheet=2, skip=1)))
