import type { RCode } from "../../report/blocks";
import { rCall, rCode, rSamples } from "../shared/present/r-code";
import { R_DRAWS_ITS_OWN, rSeed } from "../shared/present/simulation";
import type { BootstrapOutcome } from "./compute";
import type { Options } from "./declaration";

function rStatistic({ statistic, quantile, trim }: Options): string {
  const written: Partial<Record<Options["statistic"], string>> = {
    variance: "var",
    quantile: `function(v) quantile(v, ${quantile}, names = FALSE)`,
    "trimmed-mean": `function(v) mean(v, trim = ${trim})`,
    "geometric-mean": "function(v) exp(mean(log(v)))",
    slope: "function(x, y) cov(x, y) / var(x)",
    correlation: "cor",
  };
  return written[statistic] ?? statistic;
}

export function inR({ detail: { selection, fan } }: BootstrapOutcome, options: Options): RCode {
  const { method, confidence, resamples, seed } = options;
  const ratio = options.contrast === "ratio";
  const strata = selection.samples.length === 2 && !selection.paired;
  const [data, value] = strata
    ? ["data.frame(v = unlist(s), g = rep(1:2, lengths(s)))", `f(w$v[i][w$g[i] == 1]) ${ratio ? "/" : "-"} f(w$v[i][w$g[i] == 2])`]
    : !selection.paired
      ? ["s[[1]]", "f(w[i])"]
      : fan || ratio
        ? ["cbind(s[[1]], s[[2]])", fan ? "f(w[i, 1], w[i, 2])" : "f(w[i, 1]) / f(w[i, 2])"]
        : ["s[[1]] - s[[2]]", "f(w[i])"];
  const type = method === "percentile" ? "perc" : method;
  return rCode(
    () => [
      ...rSamples(selection),
      `f <- ${rStatistic(options)}`,
      `w <- ${data}`,
      rSeed(seed),
      `b <- ${rCall("boot::boot", "w", `function(w, i) ${value}`, `R = ${resamples}`, strata && "strata = w$g")}`,
      `list(estimate = b$t0, se = sd(b$t, na.rm = TRUE), ci = ${rCall("boot::boot.ci", "b", `conf = ${confidence}`, `type = "${type}"`, method === "bca" && 'L = boot::empinf(b, type = "jack")')})`,
    ],
    R_DRAWS_ITS_OWN +
      (method === "bca" ? " Its BCa counts a resample that ties with the estimate as above it, where Gosset counts half." : ""),
  );
}
