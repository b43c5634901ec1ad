source("common.R")
set.seed(11)
n <- 57
d <- data.frame(plot = 1:n, soil = sample(c("clay", "loam", "sand"), n, TRUE), fed = sample(c("no", "yes"), n, TRUE), rain = round(runif(n, 20, 90), 1))
d$before <- round(rlnorm(n, 3, 0.4), 2)
d$yield <- round(d$before + 0.2 * d$rain + 3 * (d$fed == "yes") + rnorm(n, 0, ifelse(d$fed == "yes", 6, 3)), 2)
d$yield[c(5, 31)] <- NA
d <- keep(d, "crops.csv")

y <- na.omit(d$yield)
q <- unname(quantile(y))
case("crops.csv", list(type = "summary", columns = list("yield"), confidence = 0.9), list(rows = n, columns = list(list(
  n = length(y), missing = 2, mean = mean(y), sd = sd(y), ci = ends(t.test(y, conf.level = 0.9)$conf.int),
  min = q[1], q1 = q[2], median = q[3], q3 = q[4], max = q[5]))))

# The Bayes factor as the prior mean of a ratio of t densities, which is not how Gosset computes it.
bayes_factor <- function(t, df, n) suppressWarnings(
  integrate(function(e) dt(t, df, e * sqrt(n)) * dcauchy(e, 0, sqrt(0.5)), -6, 6, rel.tol = 1e-9)$value / dt(t, df))
t_values <- function(h, d, effective_n = NULL) {
  t <- unname(h$statistic); df <- unname(h$parameter)
  limit <- function(p) uniroot(function(ncp) suppressWarnings(pt(t, df, ncp)) - p, t + c(-6, 6), tol = 1e-12)$root * d / t
  out <- list(se = h$stderr, ci = ends(h$conf.int), statistic = t, df = df, p = h$p.value, d = d, dCi = lapply(c(0.975, 0.025), function(p) about(limit(p), 1e-8)))
  if (is.null(effective_n)) return(out)
  factor <- bayes_factor(t, df, effective_n)
  c(out, list(bayesFactor = about(factor, factor * 1e-5)))
}
a <- na.omit(d$yield[d$fed == "yes"]); b <- na.omit(d$yield[d$fed == "no"])
cohen <- (mean(a) - mean(b)) / sqrt((sum((a - mean(a))^2) + sum((b - mean(b))^2)) / (length(y) - 2))
fed <- list(type = "t-test", y = "yield", by = "fed", groups = c("yes", "no"))
for (side in c("two-sided", "less", "greater")) {
  case("crops.csv", c(fed, alternative = side), t_values(t.test(a, b, alternative = sub("-", ".", side)), cohen))
}
case("crops.csv", c(fed, equalVariances = TRUE), t_values(t.test(a, b, var.equal = TRUE), cohen, length(a) * length(b) / length(y)))
case("crops.csv", list(type = "t-test", y = "yield", mu = 32), t_values(t.test(y, mu = 32), (mean(y) - 32) / sd(y), length(y)))
gain <- na.omit(d$yield - d$before)
case("crops.csv", list(type = "t-test", columns = c("yield", "before"), paired = TRUE, mu = 11),
  t_values(t.test(d$yield, d$before, paired = TRUE, mu = 11), (mean(gain) - 11) / sd(gain), length(gain)))

write_cases("core.json")
