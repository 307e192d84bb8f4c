print(density(precip, bw = "SJ"))
for (rule in c("SJ-ste", "SJ-dpi", "ucv", "bcv")) {
  for (x in list(faithful$eruptions, quakes$depth, islands, 1:20)) {
    print(suppressWarnings(density(x, bw = rule))$bw)
  }
}
