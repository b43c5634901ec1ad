source("common.R")
set.seed(41)
n <- 83
d <- data.frame(oven = sample(c("coal", "gas", "solar", "wood"), n, TRUE, c(3, 4, 2, 2)), flour = sample(c("rye", "spelt", "wheat"), n, TRUE))
d$height <- round(rnorm(n, 60 + 4 * (d$oven == "gas") + 5 * (d$oven == "wood") * (d$flour == "rye"), ifelse(d$oven == "coal", 7, 3)), 1)
d$day1 <- round(rnorm(n, 30, 4), 2); d$day2 <- round(d$day1 - 0.4 + rnorm(n), 2); d$day3 <- round(d$day2 - 0.3 + rnorm(n, 0, 3), 2)
d$sold <- ifelse(runif(n) < ifelse(d$oven == "gas", 0.75, 0.45), "yes", "no")
d$baked <- sample(20:40, n, TRUE); d$burnt <- rbinom(n, d$baked, ifelse(d$flour == "rye", 0.11, 0.08))
d$height[c(4, 50)] <- NA; d$day2[9] <- NA; d$sold[17] <- NA
d <- keep(d, "loaves.csv")
loaves <- function(analysis, ...) case("loaves.csv", analysis, ...)

# The limits of a noncentrality, by inverting R's own distribution function.
limits <- function(below, level = 0.95) sapply(c(1 + level, 1 - level) / 2, function(p)
  if (below(0) <= p) 0 else uniroot(function(ncp) below(ncp) - p, c(0, 500), tol = 1e-12)$root)
anova_values <- function(t, rows, intervals = TRUE) {
  last <- nrow(t); df <- t$Df[last]; ss <- t$`Sum Sq`[last]
  list(residualDf = df, residualSs = ss, terms = lapply(rows, function(i) {
    ncp <- limits(function(ncp) pf(t$`F value`[i], t$Df[i], df, ncp))
    c(list(df = t$Df[i], ss = t$`Sum Sq`[i], statistic = t$`F value`[i], p = t$`Pr(>F)`[i], etaSquared = t$`Sum Sq`[i] / (t$`Sum Sq`[i] + ss)),
      if (intervals) list(etaSquaredCi = lapply(ncp / (ncp + t$Df[i] + df + 1), about, 1e-6)))
  }))
}

w <- oneway.test(height ~ oven, d)
loaves(list(type = "anova", y = "height", by = "oven"),
  c(anova_values(anova(lm(height ~ oven, d)), 1), list(n = n - 2, welch = list(statistic = w$statistic, df = ends(w$parameter), p = w$p.value))),
  printed = c("welch.p", "terms.0.p"))
two_way <- list(type = "anova", y = "height", by = c("oven", "flour"))
loaves(two_way, anova_values(car::Anova(lm(height ~ oven * flour, d)), 1:3), printed = c("terms.0.p", "terms.1.p", "terms.2.p"))
loaves(c(two_way, interaction = FALSE), anova_values(car::Anova(lm(height ~ oven + flour, d)), 1:2))
gapped <- subset(d, !(oven == "solar" & flour == "rye"))
loaves(c(two_way, where = 'not (oven == "solar" and flour == "rye")'), anova_values(car::Anova(lm(height ~ oven * flour, gapped)), 1:3))
days <- c("day1", "day2", "day3"); m <- as.matrix(na.omit(d[days]))
corrected <- anova(lm(m ~ 1), X = ~1, test = "Spherical")$`G-G Pr`[1]
loaves(list(type = "anova", columns = days, paired = TRUE),
  c(anova_values(anova(lm(c(m) ~ factor(row(m)) + factor(col(m)))), 2, FALSE), n = nrow(m), pCorrected = corrected))

s <- lapply(split(d$height, d$oven), na.omit); all_pairs <- combn(names(s), 2, simplify = FALSE)
pairs_of <- function(samples, pairs, test, adjust) {
  tests <- lapply(pairs, function(pair) suppressWarnings(test(samples[[pair[1]]], samples[[pair[2]]])))
  list(pairs = Map(function(pair, h, adjusted) c(list(a = pair[1], b = pair[2], statistic = h$statistic, p = h$p.value, pAdjusted = adjusted),
    if (!is.null(h$conf.int)) list(ci = ends(h$conf.int))), pairs, tests, p.adjust(sapply(tests, `[[`, "p.value"), adjust)))
}
by_oven <- list(type = "pairwise", y = "height", by = "oven"); shown <- c("pairs.0.pAdjusted", "pairs.2.pAdjusted")
loaves(by_oven, pairs_of(s, all_pairs, t.test, "holm"), printed = shown)
loaves(c(by_oven, adjust = "bh", confidence = 0.9), pairs_of(s, all_pairs, function(a, b) t.test(a, b, conf.level = 0.9), "BH"), printed = shown)
loaves(c(by_oven, adjust = "bonferroni", control = "gas"),
  pairs_of(s, lapply(c("coal", "solar", "wood"), c, "gas"), function(a, b) t.test(a, b, conf.level = 1 - 0.05 / 3), "bonferroni"), printed = shown)
loaves(c(by_oven, method = "mann-whitney"), pairs_of(s, all_pairs, wilcox.test, "holm"), printed = shown)
loaves(list(type = "pairwise", columns = days, paired = TRUE),
  pairs_of(as.data.frame(m), combn(days, 2, simplify = FALSE), function(a, b) t.test(a, b, paired = TRUE), "holm"), printed = shown)
# R's studentized range has about four digits in its quantiles, and it takes the later group less the earlier.
tukey <- TukeyHSD(aov(height ~ oven, d))$oven
loaves(c(by_oven, method = "tukey"), list(pairs = lapply(1:6, function(i)
  list(estimate = -tukey[i, 1], ci = lapply(unname(-tukey[i, 3:2]), about, 1e-3), pAdjusted = about(tukey[i, 4], 1e-7)))), printed = shown)
loaves(c(by_oven, method = "games-howell"), list(pairs = lapply(all_pairs, function(pair) {
  h <- t.test(s[[pair[1]]], s[[pair[2]]]); reach <- h$stderr * qtukey(0.95, 4, h$parameter) / sqrt(2)
  list(ci = lapply(-diff(h$estimate) + c(-reach, reach), about, 1e-3),
    pAdjusted = about(ptukey(abs(h$statistic) * sqrt(2), 4, h$parameter, lower.tail = FALSE), 1e-6))
})), printed = shown)

wilson <- function(x, n, ...) as.numeric(suppressWarnings(prop.test(x, n, correct = FALSE, ...))$conf.int)
two_rates <- function(x, n, level = 0.95) {
  p <- unname(x / n); a <- wilson(x[1], n[1], conf.level = level); b <- wilson(x[2], n[2], conf.level = level)
  list(n = sum(n), estimate = p[1] - p[2], p = suppressWarnings(prop.test(x, n, correct = FALSE))$p.value,
    ci = ends(p[1] - p[2] + c(-sqrt((p[1] - a[1])^2 + (b[2] - p[2])^2), sqrt((a[2] - p[1])^2 + (p[2] - b[1])^2))),
    fisherP = fisher.test(cbind(x, n - x))$p.value, ratio = p[1] / p[2], lift = 100 * (p[1] / p[2] - 1),
    ratioCi = ends(p[1] / p[2] * exp(c(-1, 1) * qnorm((1 + level) / 2) * sqrt(sum(1 / x - 1 / n)))), balanceP = binom.test(n[1], sum(n))$p.value)
}
sold <- sum(d$sold == "yes", na.rm = TRUE); one_rate <- list(type = "proportion", y = "sold", p0 = 0.42)
loaves(one_rate, list(n = n - 1, estimate = sold / (n - 1), ci = ends(wilson(sold, n - 1)), p = binom.test(sold, n - 1, 0.42)$p.value))
loaves(c(one_rate, alternative = "greater"),
  list(ci = ends(c(wilson(sold, n - 1, alternative = "greater")[1], Inf)), p = binom.test(sold, n - 1, 0.42, "greater")$p.value))
t <- table(d$oven, d$sold)[c("gas", "coal"), ]
loaves(list(type = "proportion", y = "sold", by = "oven", groups = c("gas", "coal")), two_rates(t[, "yes"], rowSums(t)), printed = c("p", "fisherP"))
sums <- function(v) as.vector(tapply(v, d$flour, sum)[c("rye", "wheat")])
loaves(list(type = "proportion", y = "burnt", trials = "baked", by = "flour", groups = c("rye", "wheat"), confidence = 0.99),
  two_rates(sums(d$burnt), sums(d$baked), 0.99))
case(NULL, list(type = "proportion", counts = list(c(2, 9), c(7, 8))), two_rates(c(2, 7), c(9, 8)))
case(NULL, list(type = "proportion", counts = list(c(2, 9), c(7, 8)), alternative = "less"), list(
  p = suppressWarnings(prop.test(c(2, 7), c(9, 8), alternative = "less", correct = FALSE))$p.value,
  fisherP = fisher.test(rbind(c(2, 7), c(7, 1)), alternative = "less")$p.value))

rows_of <- function(m) lapply(seq_len(nrow(m)), function(i) as.vector(m[i, ]))
crossed <- function(t) {
  h <- suppressWarnings(chisq.test(t, correct = FALSE)); scale <- sum(t) * (min(dim(t)) - 1)
  list(n = sum(t), statistic = h$statistic, df = h$parameter, p = h$p.value, cramersV = sqrt(h$statistic / scale),
    cramersVCi = lapply(sqrt(limits(function(ncp) pchisq(h$statistic, h$parameter, ncp)) / scale), about, 1e-6),
    observed = rows_of(t), expected = rows_of(h$expected), residuals = rows_of(h$stdres))
}
loaves(list(type = "contingency", y = "sold", by = "oven"), crossed(table(d$oven, d$sold)))
loaves(list(type = "contingency", y = "sold", by = "oven", groups = c("gas", "coal")), c(crossed(t), fisherP = fisher.test(t)$p.value), printed = c("p", "fisherP"))
loaves(list(type = "contingency", y = "flour", by = "oven", count = "burnt"), crossed(xtabs(burnt ~ oven + flour, d)))
h <- chisq.test(table(d$flour), p = c(1, 1, 2) / 4)
loaves(list(type = "contingency", y = "flour", expected = list(wheat = 2, rye = 1, spelt = 1)),
  list(statistic = h$statistic, df = 2, p = h$p.value, residuals = list(as.vector(h$stdres))))
# Four standard errors of Gosset's 10,000 tables.
simulated <- function(...) { p <- chisq.test(..., simulate.p.value = TRUE, B = 1e6)$p.value; about(p, 4 * sqrt(p * (1 - p) / 1e4)) }
for (t in list(rbind(c(3, 1, 4), c(1, 5, 2)), rbind(c(60, 45, 1, 3), c(70, 80, 4, 0), c(30, 41, 0, 2)))) {
  case(NULL, list(type = "contingency", counts = rows_of(t)), c(crossed(t), list(simulatedP = simulated(t))))
}
case(NULL, list(type = "contingency", counts = list(c(6, 1, 0, 3))), list(p = suppressWarnings(chisq.test(c(6, 1, 0, 3)))$p.value, simulatedP = simulated(c(6, 1, 0, 3))))

write_cases("groups.json")
