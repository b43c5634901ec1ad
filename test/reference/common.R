# Shared by the scripts that write reference values. Run each from this folder: Rscript core.R
cases <- list()

# Made-up data is written once and read back, so that R sees exactly what Gosset will.
keep <- function(data, name) {
  write.csv(data, file.path("data", name), row.names = FALSE, na = "", quote = FALSE)
  read.csv(file.path("data", name), check.names = FALSE, na.strings = "")
}

ends <- function(x) lapply(as.numeric(x), function(end) if (is.finite(end)) end else NULL)
about <- function(value, within) list(about = unname(value), within = unname(within))

# `printed` names the values that the card's own R code should print, such as "terms.0.p" (see test/r).
case <- function(file, analysis, values, tolerance = 1e-9, printed = NULL) {
  cases[[length(cases) + 1]] <<- list(file = file, analysis = analysis, values = values, tolerance = tolerance, printedByR = if (length(printed)) as.list(printed))
}

write_cases <- function(name) {
  lines <- sapply(cases, jsonlite::toJSON, auto_unbox = TRUE, digits = I(16), null = "null")
  writeLines(c("[", paste(lines, collapse = ",\n"), "]"), file.path("cases", name))
}
