source("common.R")
set.seed(12)
d <- read.csv("data/crops.csv")
n <- 72
lab <- data.frame(dose = rep(c(0, 0.1, 0.3, 1, 3, 10, 30, 100), 9), hour = round(runif(n, 2, 30), 2), strain = sample(c("a", "b", "c"), n, TRUE), precision = round(runif(n, 0.2, 4), 2))
lab <- keep(within(lab, {
  inhibited <- round(8 + 85 / (1 + (dose / 2.5)^1.3) + rnorm(n, 0, 4), 2)
  uptake <- round(0.004 * dose / (6 + dose) + rnorm(n, 0, 0.0002), 7)
  glow <- replace(round(20 + 300 * exp(-0.15 * hour) + rnorm(n, 0, 4), 2), c(5, 40), NA)
  lived <- ifelse(runif(n) < plogis(2 - 0.15 * hour + (strain == "b")), "alive", "dead")
}), "lab.csv")

rows_of <- function(table, ci) lapply(seq_len(nrow(table)), function(i) list(estimate = table[i, 1], se = table[i, 2], p = table[i, 4], ci = ends(ci[i, ])))

for (x in list("rain", c("rain", "soil", "before"))) {
  m <- lm(reformulate(x, "yield"), d); s <- summary(m); e <- resid(m)
  at <- list(rain = 120, soil = "sand", before = 20)[x]
  spread <- summary(lm(e^2 ~ model.matrix(m)[, -1]))$r.squared * length(e)
  case("crops.csv", list(type = "regression", y = "yield", x = as.list(x), predict = list(at)), list(
    n = nobs(m), r2 = s$r.squared, adjustedR2 = s$adj.r.squared, sigma = s$sigma, f = s$fstatistic[[1]], aic = AIC(m),
    coefficients = rows_of(coef(s), confint(m)),
    looRmse = sqrt(mean(rstandard(m, type = "predictive")^2)), maxCooksD = max(cooks.distance(m)), durbinWatson = sum(diff(e)^2) / sum(e^2),
    breuschPaganP = pchisq(spread, length(coef(m)) - 1, lower.tail = FALSE),
    predictions = list(list(fit = unname(predict(m, at)), ci = ends(predict(m, at, interval = "confidence")[2:3]),
      pi = ends(predict(m, at, interval = "prediction")[2:3]), extrapolated = TRUE))))
}

regression <- function(options, m, v = vcov(m), level = 0.95, ...) case("lab.csv", c(list(type = "regression", y = "glow"), options), list(
  n = nobs(m), r2 = summary(m)$r.squared, adjustedR2 = summary(m)$adj.r.squared, sigma = sigma(m), aic = AIC(m), maxCooksD = max(cooks.distance(m)),
  coefficients = rows_of(lmtest::coeftest(m, vcov. = v), lmtest::coefci(m, vcov. = v, level = level)), ...), printed = "coefficients.1.estimate")

regression(list(x = list("hour"), degree = 3, confidence = 0.9), lm(glow ~ poly(hour, 3, raw = TRUE), lab), level = 0.9)
regression(list(x = list("hour", "strain"), interactions = list(list("hour", "strain")), reference = list(strain = "c")), lm(glow ~ hour * relevel(factor(strain), "c"), lab))
regression(list(x = list("strain", "lived"), interactions = list(list("strain", "lived"))), lm(glow ~ strain * lived, lab))
regression(list(x = list("strain", "hour"), intercept = FALSE), lm(glow ~ 0 + strain + hour, lab))
m <- lm(glow ~ hour + strain + dose, lab, weights = precision); v <- sandwich::vcovHC(m, "HC3"); vif <- car::vif(m)
regression(list(x = list("hour", "strain", "dose"), weights = "precision", errors = "hc3"), m, v,
  f = lmtest::waldtest(m, lm(glow ~ 1, lab, weights = precision), vcov = v)$F[2], vifs = lapply(1:3, function(i) list(vif = vif[i, 1], df = vif[i, 2])))
m <- lm(glow ~ hour, lab); zero <- car::deltaMethod(setNames(coef(m), c("b0", "b1")), "-b0 / b1", vcov. = unname(vcov(m)))
regression(list(x = list("hour"), quantities = list(zero = "-b0 / b1")), m, quantities = list(list(estimate = zero$Estimate, se = zero$SE)))

# Each row is really left out in turn, where Gosset uses the leverages.
whole <- na.omit(lab)
shapes <- list(linear = glow ~ hour, quadratic = glow ~ hour + I(hour^2), quintic = glow ~ poly(hour, 5, raw = TRUE), logarithmic = glow ~ log(hour),
  exponential = log(glow) ~ hour, power = log(glow) ~ log(hour))
fits <- lapply(names(shapes), function(name) {
  back <- if (name %in% c("exponential", "power")) exp else identity
  m <- lm(shapes[[name]], whole)
  squares <- sapply(seq_len(nrow(whole)), function(i) (whole$glow[i] - back(predict(lm(shapes[[name]], whole[-i, ]), whole[i, ])))^2)
  list(model = name, parameters = lapply(unname(c(back(coef(m)[1]), coef(m)[-1])), function(b) list(estimate = b)), looRmse = sqrt(mean(squares)),
    r2 = 1 - sum((whole$glow - back(fitted(m)))^2) / sum(scale(whole$glow, scale = FALSE)^2),
    predictions = lapply(c(10, 45), function(hour) list(fit = unname(back(predict(m, data.frame(hour)))), extrapolated = hour > 30)))
})
case("lab.csv", list(type = "curve", x = "hour", y = "glow", models = as.list(names(shapes)), predict = list(10, 45)), list(n = nrow(whole), models = fits), 1e-8,
  printed = c("models.4.looRmse", "models.5.r2", "models.2.predictions.1.fit", "models.5.parameters.0.estimate"))

nonlinear <- function(options, formula, start, at) {
  m <- nls(formula, lab, start, control = list(tol = 1e-8, nDcentral = TRUE, maxiter = 200)); table <- coef(summary(m))
  case("lab.csv", c(list(type = "nonlinear", predict = list(at)), options), list(n = nobs(m), rss = deviance(m), sigma = sigma(m),
    parameters = lapply(names(start), function(name) list(name = name, estimate = table[name, 1], se = table[name, 2])),
    predictions = list(list(fit = as.vector(predict(m, setNames(list(at), options$x)))))), 1e-6, printed = c("parameters.1.estimate", "parameters.1.se", "predictions.0.fit"))
}
nonlinear(list(x = "dose", y = "inhibited", model = "dose-response"), inhibited ~ bottom + (top - bottom) / (1 + (ec50 / dose)^hill), list(bottom = 8, top = 90, ec50 = 2, hill = -1), 5)
nonlinear(list(x = "dose", y = "uptake", model = "michaelis-menten"), uptake ~ vmax * dose / (km + dose), list(vmax = 0.004, km = 5), 200)
nonlinear(list(x = "hour", y = "glow", model = "decay"), glow ~ plateau + (start - plateau) * exp(-rate * hour), list(start = 300, plateau = 20, rate = 0.1), 1)
nonlinear(list(x = "hour", y = "glow", formula = "a / (1 + (hour / b)^2)", start = list(a = 1, b = 1)), glow ~ a / (1 + (hour / b)^2), list(a = 250, b = 6), 12)

logistic <- function(options, formula, level = 0.95) {
  m <- glm(formula, binomial, lab, epsilon = 1e-15)
  m <- update(m, start = coef(m)) # R takes its errors from the last step's weights.
  at <- list(hour = 12, strain = "b", glow = 60)[unlist(options$x)]
  link <- predict(m, at, se.fit = TRUE); gaps <- outer(predict(m)[m$y == 1], predict(m)[m$y == 0], "-")
  case("lab.csv", c(list(type = "logistic", y = "lived", success = "alive", predict = list(at), confidence = level), options), list(
    n = nobs(m), coefficients = rows_of(coef(summary(m)), confint.default(m, level = level)), deviance = deviance(m), nullDeviance = m$null.deviance, aic = AIC(m),
    auc = mean((gaps > 1e-12) + (abs(gaps) <= 1e-12) / 2),
    predictions = list(list(fit = plogis(unname(link$fit)), ci = ends(plogis(link$fit + c(-1, 1) * qnorm((1 + level) / 2) * link$se.fit))))), 1e-7,
    printed = c("coefficients.1.oddsRatio", "coefficients.1.oddsRatioCi.0", "auc", "predictions.0.fit"))
}
logistic(list(x = list("hour")), lived == "alive" ~ hour)
logistic(list(x = list("strain")), lived == "alive" ~ strain, 0.99)
logistic(list(x = list("glow", "strain"), interactions = list(list("glow", "strain"))), lived == "alive" ~ glow * strain)

write_cases("model.json")
