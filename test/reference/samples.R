source("common.R")
set.seed(404)
n <- 36
d <- data.frame(cage = rep(1:12, each = 3), diet = rep(c("fat", "lean", "plain"), each = 12), sex = rep(c("f", "m"), each = 3, times = 6))
d$before <- round(rnorm(n, 24, 3), 3)
d$after <- round(d$before + rnorm(n, 0.8, 1.5), 3)
d$later <- round(d$after + rnorm(n, 0.3, 2.5), 3)
d$toxin <- round(rlnorm(n, (d$diet == "fat") + 0.7 * (d$sex == "m"), 1.3), 4)
d$relapse <- round(d$before + c(rnorm(n - 2, 0.4, 0.5), 14, 19), 3)
d$score <- pmin(5, 1 + rpois(n, 1.4 + (d$sex == "m")))
d$rescore <- pmin(5, 1 + rpois(n, 2.4))
d$clock <- 1e9 + round(rnorm(n, 0, 1 + (d$sex == "m")), 2)
d$ill <- rbinom(n, 1, ifelse(d$sex == "m", 0.7, 0.3))
d$coat <- sample(c("black", "brown", "white"), n, TRUE)
d$after[c(4, 17, 22, 23, 30, 31, 35)] <- NA
d <- keep(d, "mice.csv")
big <- keep(data.frame(side = rep(c("a", "b"), c(5100, 130)), v = round(c(rt(5100, 40), rnorm(130, 0.2)), 2)), "long-run.csv")

of <- function(y, by, data = d) lapply(split(data[[y]], data[[by]]), function(v) v[!is.na(v)])
long <- function(type, y, by, ...) list(type = type, y = y, by = by, ...)
wide <- function(type, columns, ...) list(type = type, columns = columns, paired = TRUE, ...)
side_of <- function(side) sub("-", ".", side)
complete <- function(columns) as.matrix(na.omit(d[columns]))

# Normality: each of Royston's three ranges of n, and Anderson-Darling past 5,000.
shape <- function(v) {
  h <- if (length(v) > 5000) nortest::ad.test(v) else shapiro.test(v)
  list(n = length(v), statistic = unname(h$statistic), p = h$p.value)
}
normality <- function(file, analysis, s) case(file, analysis, list(samples = unname(lapply(s, shape))), 1e-6, "samples.0.p")
normality("mice.csv", long("normality", "toxin", "diet"), of("toxin", "diet"))
normality("mice.csv", long("normality", "after", "diet"), of("after", "diet"))
normality("mice.csv", long("normality", "before", "cage"), of("before", "cage"))
normality("mice.csv", long("normality", "before", "diet", unit = "cage"), of("before", "diet", aggregate(before ~ diet + cage, d, mean)))
normality("long-run.csv", long("normality", "v", "side"), of("v", "side", big))

# Equivalence, and typed summaries.
s <- of("before", "sex")
tost <- function(test, low, high) max(test(mu = low, alternative = "greater")$p.value, test(mu = high, alternative = "less")$p.value)
welch <- function(...) t.test(s$f, s$m, ...)
case("mice.csv", long("t-test", "before", "sex", equivalence = c(-2, 3)),
  list(p = welch()$p.value, equivalenceP = tost(welch, -2, 3), equivalenceCi = ends(welch(conf.level = 0.9)$conf.int)), printed = "equivalenceP")
paired <- function(...) t.test(d$after, d$before, paired = TRUE, ...)
case("mice.csv", wide("t-test", c("after", "before"), equivalence = c(-1, 1), confidence = 0.9),
  list(ci = ends(paired(conf.level = 0.9)$conf.int), equivalenceP = tost(paired, -1, 1)), printed = "equivalenceP")
summaries <- unname(lapply(s, function(v) list(mean = mean(v), sd = sd(v), n = length(v))))
for (equal in c(FALSE, TRUE)) {
  h <- welch(var.equal = equal)
  case(NULL, list(type = "t-test", summaries = summaries, equalVariances = equal), list(df = unname(h$parameter), p = h$p.value, ci = ends(h$conf.int)))
}

# Ranks. R's estimate is exact only where its test is, so elsewhere it is taken from its definition.
ranks <- function(analysis, x, y = NULL, file = "mice.csv") {
  h <- suppressWarnings(wilcox.test(x, y, mu = if (is.null(analysis$mu)) 0 else analysis$mu, conf.int = TRUE,
    alternative = side_of(c(analysis$alternative, "two-sided")[1]), conf.level = c(analysis$confidence, 0.95)[1]))
  walsh <- outer(x, x, "+") / 2
  exact <- grepl("exact", h$method)
  values <- list(statistic = unname(h$statistic), p = h$p.value, exact = exact,
    estimate = about(median(if (is.null(y)) walsh[upper.tri(walsh, TRUE)] else outer(x, y, "-")), 1e-9))
  case(file, analysis, c(values, if (exact) list(ci = ends(h$conf.int))))
}
s <- of("toxin", "sex")
for (side in c("two-sided", "less", "greater")) {
  ranks(long("rank-test", "toxin", "sex", alternative = side), s$f, s$m)
  ranks(wide("rank-test", c("score", "rescore"), alternative = side), d$score - d$rescore)
}
ranks(long("rank-test", "toxin", "sex", mu = -1.5, confidence = 0.8), s$f, s$m)
ranks(list(type = "rank-test", y = "toxin", mu = 2, confidence = 0.99), d$toxin)
ranks(long("rank-test", "score", "sex"), of("score", "sex")$f, of("score", "sex")$m)
ranks(wide("rank-test", c("after", "before")), round(na.omit(d$after - d$before), 10))
ranks(long("rank-test", "v", "side"), of("v", "side", big)$a, of("v", "side", big)$b, "long-run.csv")
several <- function(h) list(statistic = unname(h$statistic), df = unname(h$parameter), p = h$p.value)
for (y in c("toxin", "score")) {
  share <- summary(lm(rank(d[[y]]) ~ d$diet))$r.squared
  case("mice.csv", long("rank-test", y, "diet"), c(several(kruskal.test(of(y, "diet"))), epsilonSquared = share))
}
for (columns in list(c("before", "after", "later"), c("score", "rescore", "ill"))) {
  case("mice.csv", wide("rank-test", columns), several(friedman.test(complete(columns))))
}

# Spread. The offset of `clock` is taken off for R, whose ANOVA would lose digits to it.
levene <- function(y, by, center = median) car::leveneTest(d[[y]] - 1e9 * (y == "clock"), factor(d[[by]]), center = center)
spread <- function(h) list(statistic = h$`F value`[1], df = ends(h$Df), p = h$`Pr(>F)`[1])
for (center in c("median", "mean")) case("mice.csv", long("variance-test", "toxin", "diet", center = center), spread(levene("toxin", "diet", get(center))))
for (y in c("after", "clock")) {
  f <- var.test(of(y, "sex")$f, of(y, "sex")$m, conf.level = 0.9)
  case("mice.csv", long("variance-test", y, "sex", confidence = 0.9),
    c(spread(levene(y, "sex")), list(ratio = list(estimate = unname(f$estimate), ci = ends(f$conf.int), p = f$p.value))), 1e-6)
}

# Kolmogorov-Smirnov: exact without ties and with them, then the limit, whose series R cuts short.
for (y in c("toxin", "after", "score")) {
  h <- ks.test(of(y, "sex")$f, of(y, "sex")$m)
  case("mice.csv", long("ks-test", y, "sex"), list(statistic = unname(h$statistic), p = h$p.value))
}
h <- suppressWarnings(ks.test(v ~ side, big))
case("long-run.csv", long("ks-test", "v", "side"), list(statistic = unname(h$statistic), p = about(h$p.value, 1e-5)))

# Compare: one case for each test that it can pick.
picks <- function(analysis, test, p) case("mice.csv", analysis, list(test = test, p = p))
picks(long("compare", "before", "sex"), "welch", t.test(before ~ sex, d)$p.value)
picks(long("compare", "before", "sex", unit = "cage"), "welch", t.test(before ~ sex, aggregate(before ~ sex + cage, d, mean))$p.value)
picks(long("compare", "toxin", "sex"), "mann-whitney", wilcox.test(toxin ~ sex, d)$p.value)
picks(wide("compare", c("after", "before")), "paired-t", paired()$p.value)
picks(wide("compare", c("relapse", "before")), "paired-t", t.test(d$relapse - d$before)$p.value)
picks(wide("compare", c("relapse", "before"), where = "cage > 4"), "wilcoxon", wilcox.test(round(d$relapse - d$before, 10)[d$cage > 4])$p.value)
picks(long("compare", "before", "diet"), "welch-anova", oneway.test(before ~ diet, d)$p.value)
picks(long("compare", "toxin", "diet"), "kruskal-wallis", kruskal.test(toxin ~ diet, d)$p.value)
visits <- c("before", "after", "later")
picks(wide("compare", visits), "repeated-anova", anova(lm(complete(visits) ~ 1), X = ~1, test = "Spherical")$`G-G Pr`[1])
picks(wide("compare", c("toxin", "after", "score")), "friedman", friedman.test(complete(c("toxin", "after", "score")))$p.value)
case("mice.csv", long("compare", "toxin", "sex", split = "diet"), list(splits = unname(lapply(split(d, d$diet), function(part) {
  s <- of("toxin", "sex", part)
  doubtful <- any(sapply(s, function(v) shapiro.test(v)$p.value) <= 0.05)
  list(values = list(p = (if (doubtful) wilcox.test else t.test)(s$f, s$m)$p.value))
}))), printed = sprintf("splits.%d.values.p", 0:2))
pearson <- function(y, by) suppressWarnings(chisq.test(d[[y]], d[[by]], correct = FALSE))$p.value
picks(long("compare", "ill", "sex"), "proportion", pearson("ill", "sex"))
picks(long("compare", "ill", "diet"), "contingency", pearson("ill", "diet"))
picks(long("compare", "coat", "sex"), "contingency", pearson("coat", "sex"))

write_cases("samples.json")
