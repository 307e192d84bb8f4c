# Write rlike's bundled data sets, one gzipped JSON file each. The bytes are reproducible.
# Usage, from the project's root: Rscript scripts/export_datasets.R

wanted <- list(
  datasets = setdiff(ls("package:datasets"), c("eurodist", "UScitiesD")), # class "dist"
  palmerpenguins = c("penguins", "penguins_raw"),
  MASS = c("Aids2", "birthwt", "Boston", "cabbages", "Cars93", "cats", "cement", "gehan", "hills",
           "Insurance", "mammals", "oats", "quine", "UScrime", "whiteside"),
  survival = c("aml", "bladder", "bladder2", "cancer", "cgd", "colon", "diabetic", "gbsg", "heart",
               "jasa", "jasa1", "kidney", "leukemia", "lung", "mgus2", "myeloid", "ovarian", "pbc",
               "rats", "retinopathy", "rotterdam", "stanford2", "tobin", "veteran"),
  KMsurv = data(package = "KMsurv")$results[, "Item"],
  carData = c("Davis", "Duncan", "Mroz", "Prestige", "Rossi", "Salaries")
)

json_array <- function(items) paste0("[", paste(items, collapse = ","), "]")

json_object <- function(...) {
  fields <- c(...)
  paste0("{", paste0('"', names(fields), '":', fields, collapse = ","), "}")
}

json_values <- function(x) {
  if (is.null(x)) return(NULL)
  x <- as.vector(unclass(x))
  stopifnot(!is.double(x) || !any(is.nan(x) | is.infinite(x)))
  text <- switch(typeof(x), character = encodeString(x, quote = '"'), logical = tolower(x),
                 sprintf("%.17g", x))
  json_array(ifelse(is.na(x), "null", text))
}

kind_of <- function(x) {
  classes <- c(tibble = "tbl_df", frame = "data.frame", list = "list", ordered = "ordered",
               factor = "factor", date = "Date", ts = "ts", table = "table", array = "array")
  c(names(classes)[inherits(x, classes, which = TRUE) > 0], "vector")[1]
}

json_value <- function(x) {
  kind <- c(kind = sprintf('"%s"', kind_of(x)))
  if (is.list(x)) {
    explicit <- is.data.frame(x) && .row_names_info(x) > 0
    return(json_object(kind, names = json_values(names(x)),
                       row_names = if (explicit) json_values(attr(x, "row.names")),
                       items = json_array(vapply(x, json_value, ""))))
  }
  axes <- vapply(dimnames(x), function(axis) c(json_values(axis), "null")[1], "")
  json_object(kind, type = sprintf('"%s"', typeof(x)), names = json_values(attr(x, "names")),
              levels = json_values(levels(x)), tsp = json_values(tsp(x)), dim = json_values(dim(x)),
              dimnames = if (length(axes)) json_array(axes),
              axis_names = json_values(names(dimnames(x))), values = json_values(x))
}

load_set <- function(name, package) {
  if (package != "KMsurv") return(getExportedValue(package, name))
  get(data(list = name, package = package, envir = environment())) # it has no lazy data
}

for (package in names(wanted)) {
  folder <- file.path("rlike", "datasets", package)
  unlink(folder, recursive = TRUE)
  dir.create(folder)
  for (name in wanted[[package]]) {
    x <- load_set(name, package)
    # The kind keeps co2 and CO2 apart on file systems that ignore case.
    output <- gzfile(file.path(folder, paste0(name, "-", kind_of(x), ".json.gz")), "wb", compression = 9)
    writeLines(json_value(x), output)
    close(output)
  }
}
