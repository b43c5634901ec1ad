source("common.R")
set.seed(23)
n <- 80
d <- data.frame(
  delay = round(rgamma(n, 1.7, 0.02), 2), drift = round(rnorm(n, -4, 2.5), 3), strength = round(rweibull(n, 9, 3e-4), 9),
  faults = rpois(n, 0.7), sown = sample(8:30, n, TRUE), batch = rep(c("old", "new"), n / 2))
d$sprouted <- rbinom(n, d$sown, ifelse(d$batch == "new", 0.66, 0.62))
d$heads <- rbinom(n, 12, 0.4)
d$passed <- ifelse(runif(n) < 0.3, "yes", "no")
d$delay[7] <- NA
d <- keep(d, "workshop.csv")

# Fits by brute force on the densities themselves. Each parameter is searched for within its `bounds`.
fitted <- function(name, density, bounds, confidence = 0.95) {
  like <- function(p) max(-1e300, sum(suppressWarnings(density(p))), na.rm = TRUE)
  top <- function(f, range) optimize(f, range, maximum = TRUE, tol = 1e-12 * diff(range))
  profile <- function(i, v) if (length(bounds) == 1) like(v) else top(function(w) like(append(w, v, i - 1)), bounds[[3 - i]])$objective
  peaks <- lapply(seq_along(bounds), function(i) top(function(v) profile(i, v), bounds[[i]]))
  best <- peaks[[1]]$objective
  list(distribution = name, logLik = best, aic = 2 * (length(bounds) - best), parameters = lapply(seq_along(bounds), function(i) {
    at <- peaks[[i]]$maximum
    end <- function(bound) uniroot(function(v) best - profile(i, v) - qchisq(confidence, 1) / 2, sort(c(at, bound)), tol = 1e-13 * abs(at))$root
    list(name = names(bounds)[i], estimate = at, ci = lapply(bounds[[i]], end))
  }))
}
fit_case <- function(analysis, ...) {
  fits <- list(...)
  printed <- unlist(lapply(seq_along(fits) - 1, function(i) paste0("fits.", i, c(".aic", ".parameters.0.estimate"))))
  case("workshop.csv", c(type = "fit", analysis), list(fits = fits, best = fits[[which.min(sapply(fits, `[[`, "aic"))]]$distribution), 1e-6, printed)
}
x <- na.omit(d$delay)
fit_case(list(y = "delay"),
  fitted("normal", function(p) dnorm(x, p[1], p[2], TRUE), list(mean = c(10, 200), sd = c(10, 200))),
  fitted("lognormal", function(p) dlnorm(x, p[1], p[2], TRUE), list(meanlog = c(1, 8), sdlog = c(0.1, 4))),
  fitted("exponential", function(p) dexp(x, p, TRUE), list(rate = c(0.001, 0.1))),
  fitted("gamma", function(p) dgamma(x, p[1], p[2], log = TRUE), list(shape = c(0.3, 9), rate = c(0.002, 0.1))),
  fitted("weibull", function(p) dweibull(x, p[1], p[2], TRUE), list(shape = c(0.3, 5), scale = c(20, 300))))
fit_case(list(y = "drift"), fitted("normal", function(p) dnorm(d$drift, p[1], p[2], TRUE), list(mean = c(-9, 0), sd = c(1, 9))))
fit_case(list(y = "strength", distributions = list("weibull"), confidence = 0.999),
  fitted("weibull", function(p) dweibull(d$strength, p[1], p[2], TRUE), list(shape = c(2, 20), scale = c(2e-4, 4e-4)), 0.999))
few <- d$delay[1:4]
fit_case(list(y = "delay", distributions = c("weibull", "gamma"), where = "row <= 4"),
  fitted("weibull", function(p) dweibull(few, p[1], p[2], TRUE), list(shape = c(0.1, 20), scale = c(5, 900))),
  fitted("gamma", function(p) dgamma(few, p[1], p[2], log = TRUE), list(shape = c(0.05, 200), rate = c(1e-4, 3))))
fit_case(list(y = "faults", distributions = list("poisson")), fitted("poisson", function(p) dpois(d$faults, p, TRUE), list(lambda = c(0.1, 3))))
fit_case(list(y = "heads", trials = 12, distributions = list("binomial")), fitted("binomial", function(p) dbinom(d$heads, 12, p, TRUE), list(prob = c(0.1, 0.9))))
fit_case(list(y = "sprouted", trials = "sown"), fitted("binomial", function(p) dbinom(d$sprouted, d$sown, p, TRUE), list(prob = c(0.1, 0.9))))

members <- list(
  list("normal", "norm", list(mean = 170, sd = 9), 150), list("lognormal", "lnorm", list(meanlog = -1, sdlog = 1.2), 3),
  list("exponential", "exp", list(rate = 40), 0.1), list("gamma", "gamma", list(shape = 0.7, scale = 3), 2),
  list("weibull", "weibull", list(shape = 3.2, scale = 900), 400), list("beta", "beta", list(shape1 = 0.5, shape2 = 3), 0.3),
  list("t", "t", list(df = 9), -2.1), list("chi-square", "chisq", list(df = 6), 14), list("f", "f", list(df1 = 3, df2 = 27), 2.9),
  list("poisson", "pois", list(lambda = 3.5), 6), list("binomial", "binom", list(size = 5000, prob = 0.2), 960),
  list("hypergeometric", "hyper", list(m = 13, n = 39, k = 13), 5))
for (member in members) {
  f <- function(kind, x, ...) do.call(paste0(kind, member[[2]]), c(list(x), member[[3]], list(...)))
  at <- member[[4]]; whole <- member[[1]] %in% c("poisson", "binomial", "hypergeometric"); bounds <- f("q", c(0.2, 0.9))
  moment <- function(g) if (whole) sum(g(0:5000) * f("d", 0:5000)) else integrate(function(u) g(f("q", u)), 0, 1, rel.tol = 1e-7, subdivisions = 2000)$value
  centre <- moment(identity); spread <- sqrt(moment(function(x) (x - centre)^2))
  case(NULL, list(type = "distribution", distribution = member[[1]], parameters = member[[3]], at = at, probability = 0.05, between = bounds),
    list(density = f("d", at), below = f("p", at), above = f("p", at, lower.tail = FALSE), quantile = f("q", 0.05),
      between = diff(f("p", bounds - c(whole, 0))), mean = about(centre, 1e-5 * spread), sd = about(spread, 1e-4 * spread)),
    printed = c("density", "below", "above", "quantile", "between"))
}
case(NULL, list(type = "distribution", probability = 1e-200, tail = "above"), list(quantile = qnorm(1e-200, lower.tail = FALSE)))

beta_posterior <- function(a, b, level = 0.95) list(mean = a / (a + b), interval = ends(qbeta((1 + c(-1, 1) * level) / 2, a, b)))
hits <- sum(d$passed == "yes")
case("workshop.csv", list(type = "bayes", y = "passed", prior = list(beta = c(3, 9)), confidence = 0.8),
  list(posteriors = list(c(beta_posterior(3 + hits, 9 + n - hits, 0.8), mode = (2 + hits) / (10 + n)))), printed = c("posteriors.0.interval.0", "posteriors.0.mean"))
two_betas <- function(a, b) {
  over_first <- function(f) integrate(function(u) f(qbeta(u, a[1], b[1])), 0, 1, rel.tol = 1e-10, subdivisions = 2000)$value
  ahead <- function(margin) over_first(function(p) pbeta(p - margin, a[2], b[2]))
  # E max(B - p, 0), from the beta's partial mean.
  loss <- over_first(function(p) a[2] / (a[2] + b[2]) * pbeta(p, a[2] + 1, b[2], lower.tail = FALSE) - p * pbeta(p, a[2], b[2], lower.tail = FALSE))
  gap <- a[1] / (a[1] + b[1]) - a[2] / (a[2] + b[2]); spread <- sqrt(sum(a * b / (a + b)^2 / (a + b + 1)))
  end <- function(p) about(uniroot(function(m) ahead(m) - p, gap + c(-4, 4) * spread, tol = 1e-13)$root, 1e-5 * spread)
  list(posteriors = list(c(beta_posterior(a[1], b[1]), expectedLoss = loss), c(beta_posterior(a[2], b[2]), expectedLoss = loss + gap)),
    probabilityGreater = ahead(0), difference = list(mean = gap, interval = lapply(c(0.975, 0.025), end)))
}
shown <- c("probabilityGreater", "posteriors.1.interval.1")
s <- unname(tapply(d$sprouted, d$batch, sum)); k <- unname(tapply(d$sown, d$batch, sum))
case("workshop.csv", list(type = "bayes", y = "sprouted", trials = "sown", by = "batch"), two_betas(c(1 + s), c(1 + k - s)), 1e-6, shown)
case(NULL, list(type = "bayes", counts = list(c(20100, 5e5), c(20400, 5e5))), two_betas(c(20101, 20401), c(479901, 479601)), 1e-6, shown)
case(NULL, list(type = "bayes", counts = list(c(0, 6), c(40, 900)), prior = list(beta = c(0.5, 0.5))), two_betas(c(0.5, 40.5), c(6.5, 860.5)), 1e-6, shown)

p <- (1:2e6 - 0.5) / 2e6
on_grid <- function(x, n, mean, sd) { l <- dbinom(x, n, p, TRUE) + dnorm(p, mean, sd, TRUE); proportions(exp(l - max(l))) }
summed <- function(w) list(mode = about(p[which.max(w)], 1e-6), mean = about(sum(p * w), 1e-8),
  interval = lapply(c(0.025, 0.975), function(q) about(p[which(cumsum(w) > q)[1]], 1e-6)))
for (counts in list(c(0, 15), c(9, 12), c(3000, 1e5))) {
  case(NULL, list(type = "bayes", counts = list(counts), prior = list(normal = c(0.2, 0.15))),
    list(posteriors = list(summed(on_grid(counts[1], counts[2], 0.2, 0.15)))), printed = c("posteriors.0.mean", "posteriors.0.interval.1"))
}
a <- on_grid(30, 200, 0.1, 0.05); b <- on_grid(19, 210, 0.1, 0.05)
case(NULL, list(type = "bayes", counts = list(c(30, 200), c(19, 210)), prior = list(normal = c(0.1, 0.05))),
  list(posteriors = list(summed(a), summed(b)), probabilityGreater = sum(a * (cumsum(b) - b / 2))), 1e-7, shown)

power_case <- function(analysis, values, tolerance = 1e-7) case(NULL, c(type = "power", analysis), values, tolerance)
t_plan <- function(...) power.t.test(..., strict = TRUE, tol = 1e-12)
power_case(list(test = "two-sample", difference = 3, sd = 8, power = 0.9), list(n = ceiling(t_plan(delta = 3, sd = 8, power = 0.9)$n), effect = 3 / 8))
power_case(list(test = "paired", n = 14, sd = 2.5, power = 0.8, alpha = 0.01), list(difference = t_plan(14, sd = 2.5, power = 0.8, sig.level = 0.01, type = "paired")$delta))
power_case(list(n = 3, effect = -0.2), list(power = t_plan(3, 0.2, type = "one.sample")$power))
power_case(list(n = 30, effect = -0.4, alternative = "less"), list(power = t_plan(30, 0.4, type = "one.sample", alternative = "one.sided")$power))
power_case(list(test = "anova", groupCount = 5, n = 12, effect = 0.3), list(power = pwr::pwr.anova.test(5, 12, 0.3)$power, total = 60))
power_case(list(test = "anova", groupCount = 2, effect = 0.1, power = 0.95), list(n = ceiling(pwr::pwr.anova.test(2, f = 0.1, power = 0.95)$n)))
power_case(list(test = "anova", groupCount = 3, n = 20, power = 0.8), list(effect = pwr::pwr.anova.test(3, 20, power = 0.8)$f), 1e-3)
power_case(list(test = "correlation", effect = -0.25, power = 0.8, alternative = "less"), list(n = ceiling(pwr::pwr.r.test(r = -0.25, power = 0.8, alternative = "less")$n)))
power_case(list(test = "correlation", n = 9, effect = 0.1), list(power = pwr::pwr.r.test(9, 0.1)$power))
power_case(list(test = "correlation", n = 80, power = 0.9), list(effect = pwr::pwr.r.test(80, power = 0.9)$r), 1e-3)
rate_plan <- function(...) power.prop.test(..., strict = TRUE, tol = 1e-12)
power_case(list(test = "proportions", baseline = 0.12, lift = -0.05, power = 0.8), list(n = ceiling(rate_plan(p1 = 0.12, p2 = 0.114, power = 0.8)$n)))
power_case(list(test = "proportions", baseline = 0.3, n = 400, power = 0.8),
  list(effect = rate_plan(400, p1 = 0.3, power = 0.8)$p2 - 0.3, decrease = rate_plan(400, p2 = 0.3, power = 0.8)$p1 - 0.3))
power_case(list(test = "proportions", baseline = 0.5, effect = 0.1, n = 90, alternative = "greater"), list(power = rate_plan(90, 0.5, 0.6, alternative = "one.sided")$power))

write_cases("probability.json")
