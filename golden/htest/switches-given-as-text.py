"""Ported from switches-given-as-text.R."""

import rlike
from rlike import c, data, dollar, oneway_test, t_test, wilcox_test

x = c(5.1, 4.9, 6.2, 5.7, 6, 5.4)
y = c(4.8, 4.1, 6, 5.1, 5, 5.5)
rlike.print(dollar(t_test(x, y, paired="F"), "method"))
PlantGrowth = data("PlantGrowth")
rlike.print(dollar(oneway_test("weight ~ group", PlantGrowth, var_equal="FALSE"), "method"))
rlike.print(dollar(wilcox_test(x, y + 0.01, conf_int="FALSE"), "conf.int"))
