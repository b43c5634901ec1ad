source("common.R")
set.seed(12)
d <- read.csv("data/crops.csv")

for (x in list("rain", c("rain", "soil", "before"))) {
  m <- lm(reformulate(x, "yield"), d); s <- summary(m); e <- resid(m)
  at <- list(rain = 120, soil = "sand", before = 20)[x]
  spread <- summary(lm(e^2 ~ model.matrix(m)[, -1]))$r.squared * length(e)
  case("crops.csv", list(type = "regression", y = "yield", x = as.list(x), predict = list(at)), list(
    n = nobs(m), r2 = s$r.squared, adjustedR2 = s$adj.r.squared, sigma = s$sigma, f = s$fstatistic[[1]], aic = AIC(m),
    coefficients = lapply(seq_along(coef(m)), function(i) list(estimate = coef(s)[i, 1], se = coef(s)[i, 2], p = coef(s)[i, 4], ci = ends(confint(m)[i, ]))),
    looRmse = sqrt(mean(rstandard(m, type = "predictive")^2)), maxCooksD = max(cooks.distance(m)), durbinWatson = sum(diff(e)^2) / sum(e^2),
    breuschPaganP = pchisq(spread, length(coef(m)) - 1, lower.tail = FALSE),
    predictions = list(list(fit = unname(predict(m, at)), ci = ends(predict(m, at, interval = "confidence")[2:3]),
      pi = ends(predict(m, at, interval = "prediction")[2:3]), extrapolated = TRUE))))
}

write_cases("model.json")
