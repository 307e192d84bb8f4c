# Run each script in a folder one statement at a time, in a fork of its own. NAME.out gets what each
# statement printed, then a line that says whether it ran.
folder <- commandArgs(TRUE)[1]

run_script <- function(file) {
  statements <- parse(file, encoding = "UTF-8", keep.source = FALSE)
  output <- file(sub("R$", "out", file), "w")
  dir.create(own <- tempfile())
  setwd(own)
  sink(output)
  for (i in seq_along(statements)) {
    set.seed(i)
    outcome <- try(silent = TRUE, {
      setTimeLimit(elapsed = 10, transient = TRUE)
      result <- withVisible(eval(statements[[i]], globalenv()))
      if (result$visible) print(result$value)
    })
    setTimeLimit()
    cat("\036", if (inherits(outcome, "try-error")) "failed" else "ran", "\036", sep = "")
    flush(output)
  }
}

local({
  run <- run_script
  files <- dir(folder, "[.]R$", full.names = TRUE)
  rm(run_script, folder, envir = globalenv())
  for (file in files[!file.exists(sub("R$", "out", files))]) {
    job <- parallel::mcparallel(run(file), silent = TRUE)
    if (is.null(parallel::mccollect(job, wait = FALSE, timeout = 30))) tools::pskill(job$pid)
  }
})
