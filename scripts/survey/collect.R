# Write the examples of some functions' help pages, and MASS's chapter scripts, to a folder.
# Usage: collect.R FOLDER, where FOLDER/functions.tsv holds a package and a function on each line.
folder <- commandArgs(TRUE)[1]
functions <- read.delim(file.path(folder, "functions.tsv"), header = FALSE, quote = "")
defaults <- c("base", "stats", "utils", "graphics", "grDevices")

for (package in union(defaults, functions[[1]])) {
  if (!nzchar(system.file(package = package))) next
  wanted <- functions[[2]][functions[[1]] == if (package %in% defaults) "base" else package]
  pages <- tools::Rd_db(package)
  for (page in names(pages)) {
    tags <- vapply(pages[[page]], attr, "", "Rd_tag")
    if (!any(unlist(pages[[page]][tags == "\\alias"]) %in% wanted)) next
    file <- file.path(folder, paste0("help-", package, "-", sub("Rd$", "R", basename(page))))
    tools::Rd2ex(pages[[page]], file, outputEncoding = "UTF-8")
    if (!file.exists(file)) next
    lines <- readLines(file, encoding = "UTF-8")
    # A page whose examples depend on a package wraps them in code that only R's checks need.
    hidden <- cumsum(lines == "## Don't show: ") > cumsum(lines == "## End(Don't show)")
    writeLines(c(sprintf("library(%s)", package), lines[!hidden]), file, useBytes = TRUE)
  }
}

chapters <- dir(system.file("scripts", package = "MASS"), full.names = TRUE)
for (chapter in chapters) {
  writeLines(readLines(chapter), file.path(folder, paste0("MASS-", sub(".gz$", "", basename(chapter)))))
}
