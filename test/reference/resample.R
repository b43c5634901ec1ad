source("common.R")
set.seed(12)
d <- read.csv("data/crops.csv")

# Each end is good to a few Monte Carlo errors, which are about 3% of the standard error.
replicates <- replicate(200000, mean(sample(d$before, replace = TRUE)))
influence <- d$before - mean(d$before)
bias <- qnorm(mean(replicates < mean(d$before))); z <- bias + qnorm(c(0.025, 0.975))
cuts <- list(percentile = quantile(replicates, c(0.025, 0.975)), basic = 2 * mean(d$before) - quantile(replicates, c(0.975, 0.025)),
  bca = quantile(replicates, pnorm(bias + z / (1 - sum(influence^3) / (6 * sum(influence^2)^1.5) * z))))
for (method in names(cuts)) {
  case("crops.csv", list(type = "bootstrap", y = "before", method = method, resamples = 200000),
    list(estimate = mean(d$before), se = about(sd(replicates), 0.01 * sd(replicates)), ci = unname(lapply(cuts[[method]], about, 0.04 * sd(replicates)))))
}
write_cases("resample.json")
