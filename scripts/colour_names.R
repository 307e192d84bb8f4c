# Write the table of R's colour names: Rscript scripts/colour_names.R
codes <- rgb(t(col2rgb(colors())), maxColorValue = 255)
writeLines(paste(colors(), codes), "rlike/plots/engine/colour_names.txt")
