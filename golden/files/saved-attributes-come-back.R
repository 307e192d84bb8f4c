saveRDS(structure(list(depth = 1.5), unit = "m"), "depth.rds")
readRDS("depth.rds")
saveRDS(na.omit(head(airquality)), "complete.rds")
str(readRDS("complete.rds"))
