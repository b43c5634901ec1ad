source("common.R")
set.seed(31)
n <- 90
d <- data.frame(rider = rep(1:30, 3), climb = round(rnorm(n, 400, 120)))
d$pulse <- round(110 + 0.08 * d$climb + rnorm(n, 0, 9), 1)
d$mood <- pmin(5, pmax(1, round(8 - d$pulse / 28 + rnorm(n, 0, 0.8))))
d$flat <- as.numeric(runif(n) < 0.2)
d$stamp <- 1.7e9 + round(d$climb / 50 + rnorm(n, 0, 4))
d$pulse[c(4, 17, 60)] <- NA
d$mood[c(4, 9, 33, 34, 80)] <- NA
d <- keep(d, "rides.csv")

tested <- function(data, a, b, method, alternative = "two.sided", level = 0.95) {
  v <- na.omit(data[c(a, b)]); n <- nrow(v)
  h <- cor.test(v[[1]], v[[2]], method = method, exact = FALSE, alternative = alternative, conf.level = level)
  r <- unname(h$estimate)
  spearman <- method == "spearman" && alternative == "two.sided"
  c(list(n = n, estimate = r, p = h$p.value),
    if (method != "spearman") list(statistic = unname(h$statistic)),
    if (method == "pearson" && n > 3) list(ci = ends(h$conf.int)),
    if (spearman) list(ci = ends(tanh(atanh(r) + c(-1, 1) * qnorm((1 + level) / 2) * sqrt((1 + r^2 / 2) / (n - 3))))))
}
matrix_of <- function(data, columns, method) {
  pairs <- lapply(combn(columns, 2, simplify = FALSE), function(p) c(list(a = p[1], b = p[2]), tested(data, p[1], p[2], method)))
  list(pairs = Map(function(pair, p) c(pair, pAdjusted = p), pairs, p.adjust(sapply(pairs, `[[`, "p"), "holm")))
}
ride_case <- function(analysis, values, ...) case("rides.csv", c(type = "correlation", analysis), values, ...)

columns <- c("climb", "pulse", "mood", "flat", "stamp")
shown <- c("pairs.1.estimate", "pairs.1.p", "pairs.4.pAdjusted")
for (method in c("pearson", "spearman", "kendall")) {
  ride_case(list(x = "climb", y = "pulse", method = method), tested(d, "climb", "pulse", method))
  ride_case(list(x = "mood", y = "flat", method = method, alternative = "less", confidence = 0.9), tested(d, "mood", "flat", method, "less", 0.9))
  ride_case(list(x = "stamp", y = "climb", method = method, where = "row <= 6"), tested(d[1:6, ], "stamp", "climb", method))
  ride_case(list(columns = columns, method = method), matrix_of(d, columns, method), printed = shown)
}
whole <- c("climb", "flat", "stamp")
ride_case(list(columns = whole, method = "spearman"), matrix_of(d, whole, "spearman"), printed = shown[1:2])
ride_case(list(x = "climb", y = "pulse", where = "row <= 3", alternative = "greater"), tested(d[1:3, ], "climb", "pulse", "pearson", "greater"))
ride_case(list(x = "climb", y = "pulse", unit = "rider"), tested(aggregate(cbind(climb, pulse) ~ rider, d, mean), "climb", "pulse", "pearson"))
ride_case(list(columns = columns[1:4], unit = "rider"), matrix_of(aggregate(d[columns], d["rider"], mean, na.rm = TRUE), columns[1:4], "pearson"), printed = shown)

write_cases("correlation.json")
