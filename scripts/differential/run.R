# Run each case in a folder, writing what N.R prints to N.txt. Arguments: the folder, then packages.
local({
  arguments <- commandArgs(trailingOnly = TRUE)
  setwd(arguments[1])
  for (package in arguments[-1]) suppressMessages(library(package, character.only = TRUE))
  defaults <- options()
  for (script in list.files(pattern = "[.]R$")) {
    sink(sub("R$", "txt", script))
    tryCatch(
      suppressMessages(suppressWarnings(source(script, print.eval = TRUE))),
      error = function(error) cat("Error: ", conditionMessage(error), "\n", sep = "")
    )
    sink()
    options(defaults[c("contrasts", "digits", "na.action", "scipen", "width")])
    rm(list = ls(globalenv(), all.names = TRUE), envir = globalenv())
  }
})
