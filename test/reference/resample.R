source("common.R")
set.seed(12)
d <- keep(na.omit(read.csv("data/crops.csv")[c("fed", "rain", "before", "yield")]), "whole-crops.csv")
fed <- split(d$yield, d$fed)[c("yes", "no")]
by_fed <- list(y = "yield", by = "fed", groups = c("yes", "no"))
in_pairs <- list(columns = c("yield", "before"), paired = TRUE)
B <- 20000

# `samples` are resampled apart. Each end may lie anywhere within five Monte Carlo errors of its tail probability.
bootstrap <- function(options, samples, theta, method = "bca", confidence = 0.95) {
  estimate <- theta(samples)
  replicates <- replicate(3 * B, theta(lapply(samples, sample, replace = TRUE)))
  tails <- (1 + c(-1, 1) * confidence) / 2
  if (method == "bca") {
    influence <- unlist(lapply(seq_along(samples), function(j) {
      n <- length(samples[[j]])
      jack <- sapply(1:n, function(i) theta(replace(samples, j, list(samples[[j]][-i]))))
      (mean(jack) - jack) * (n - 1) / n
    }))
    bias <- qnorm(mean((1 + sign(round(estimate - replicates, 10))) / 2))
    z <- bias + qnorm(tails)
    a <- if (all(influence == 0)) 0 else sum(influence^3) / (6 * sum(influence^2)^1.5)
    tails <- pnorm(bias + z / (1 - a * z))
  }
  reach <- 5 * sqrt(2 * tails * (1 - tails) / B)
  low <- quantile(replicates, tails - reach); high <- quantile(replicates, tails + reach)
  ci <- unname(Map(about, if (method == "basic") 2 * estimate - (low + high) / 2 else (low + high) / 2, (high - low) / 2 + 1e-9))
  case("whole-crops.csv", c(list(type = "bootstrap", method = method, confidence = confidence, resamples = B), options),
    list(estimate = estimate, se = about(sd(replicates), 0.03 * sd(replicates)), ci = if (method == "basic") rev(ci) else ci))
}
rows <- list(seq_len(nrow(d)))
for (method in c("bca", "percentile", "basic")) bootstrap(list(y = "before"), list(d$before), function(s) mean(s[[1]]), method)
bootstrap(list(y = "before", statistic = "variance"), list(d$before), function(s) var(s[[1]]), confidence = 0.9)
bootstrap(list(y = "before", statistic = "quantile", quantile = 0.8), list(d$before), function(s) unname(quantile(s[[1]], 0.8)))
bootstrap(list(y = "before", statistic = "geometric-mean"), list(d$before), function(s) exp(mean(log(s[[1]]))))
bootstrap(c(by_fed, statistic = "trimmed-mean"), fed, function(s) mean(s[[1]], trim = 0.2) - mean(s[[2]], trim = 0.2))
bootstrap(c(by_fed, statistic = "median", contrast = "ratio"), fed, function(s) median(s[[1]]) / median(s[[2]]))
bootstrap(c(in_pairs, statistic = "sd"), list(d$yield - d$before), function(s) sd(s[[1]]))
bootstrap(c(in_pairs, statistic = "median", contrast = "ratio"), rows, function(s) median(d$yield[s[[1]]]) / median(d$before[s[[1]]]))
bootstrap(list(y = "yield", x = "rain", statistic = "slope"), rows, function(s) cov(d$rain[s[[1]]], d$yield[s[[1]]]) / var(d$rain[s[[1]]]))
bootstrap(list(y = "yield", x = "rain", statistic = "correlation"), rows, function(s) cor(d$rain[s[[1]]], d$yield[s[[1]]]))

share <- function(null, observed, alternative) {
  mean(switch(alternative, less = -null >= -observed - 1e-9, greater = null >= observed - 1e-9, abs(null) >= abs(observed) - 1e-9))
}
simulated <- function(p) about(p, 5 * sqrt(p * (1 - p) * 1.4 / B) + 2 / B)
gap <- function(f, v) function(i) f(v[i]) - f(v[-i])

few <- keep(data.frame(a = round(rexp(8), 1) + 0.3, b = round(rexp(8), 1), won = rbinom(8, 1, 0.7), lost = rbinom(8, 1, 0.3)), "few-ties.csv")
signs <- as.matrix(expand.grid(rep(list(c(-1, 1)), 8)))
for (statistic in c("mean", "median")) {
  f <- match.fun(statistic)
  for (alternative in c("two-sided", "greater")) {
    exact <- function(options, null, observed) {
      case("few-ties.csv", c(list(type = "permutation", statistic = statistic, alternative = alternative), options),
        list(estimate = observed, exact = TRUE, p = share(null, observed, alternative)))
    }
    for (columns in list(c("a", "b"), c("won", "lost"))) {
      v <- unlist(few[columns]); change <- few[[columns[1]]] - few[[columns[2]]]
      exact(list(columns = columns), combn(16, 8, gap(f, v)), gap(f, v)(1:8))
      exact(list(columns = columns, paired = TRUE), apply(signs, 1, function(s) f(s * change)), f(change))
    }
  }
  v <- unlist(split(d$rain, d$fed)); m <- sum(d$fed == "no"); observed <- unname(gap(f, v)(1:m))
  case("whole-crops.csv", list(type = "permutation", y = "rain", by = "fed", statistic = statistic, resamples = B),
    list(estimate = observed, exact = FALSE, p = simulated(share(replicate(3 * B, gap(f, v)(sample(length(v), m))), observed, "two-sided"))),
    printed = "estimate")
}
observed <- cor(d$rain, d$before)
case("whole-crops.csv", list(type = "permutation", x = "rain", y = "before", statistic = "correlation", alternative = "less", resamples = B),
  list(estimate = observed, p = simulated(share(replicate(3 * B, cor(d$rain, sample(d$before))), observed, "less"))), printed = "estimate")

bootstrap_test <- function(options, samples, mu, alternative) {
  estimate <- function(s) sum(sapply(s, mean) * c(1, -1)[seq_along(s)])
  t <- function(s, mu) (estimate(s) - mu) / sqrt(sum(sapply(s, var) / lengths(s)))
  null <- replicate(3 * B, t(lapply(samples, sample, replace = TRUE), estimate(samples)))
  case("whole-crops.csv", c(list(type = "bootstrap-test", mu = mu, alternative = alternative, resamples = B), options),
    list(estimate = estimate(samples), statistic = t(samples, mu), p = simulated(share(null, t(samples, mu), alternative))), printed = "statistic")
}
bootstrap_test(list(y = "before"), list(d$before), round(mean(d$before)) + 2, "less")
bootstrap_test(by_fed, fed, 1, "two-sided")

for (replace in c(TRUE, FALSE)) {
  v <- d$before; sigma <- sqrt(mean((v - mean(v))^2))
  sizes <- lapply(c(4, 30), function(n) {
    r <- replicate(3 * B, { w <- sample(v, n, replace); c(mean(w), sd(w)) })
    list(size = n, sem = sigma / sqrt(n), sdOfMeans = about(sd(r[1, ]), 0.03 * sd(r[1, ])),
      coverage = simulated(mean(abs(r[1, ] - mean(v)) <= qt(0.975, n - 1) * r[2, ] / sqrt(n))))
  })
  case("whole-crops.csv", list(type = "sampling", y = "before", sizes = c(4, 30), replace = replace, repeats = B),
    list(populationMean = mean(v), populationSd = sigma, sizes = sizes))
}
write_cases("resample.json")
