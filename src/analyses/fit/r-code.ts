import type { RCode } from "../../report/blocks";
import { R_STEMS } from "../../stats/distributions/family-names";
import { rCode, rColumn } from "../shared/present/r-code";
import type { FitOutcome, Fitted } from "./compute";
import type { Options } from "./declaration";

/** R searches in steps from Gosset's estimates, scaled so that any units will do. */
function callFor({ distribution, fit }: Fitted): string {
  const given = fit.parameters.map(({ name }, index) => `${name} = p[${index + 1}]`);
  const density = `d${R_STEMS[distribution]}(x, ${[...(distribution === "binomial" ? ["size = trials"] : []), ...given].join(", ")}, log = TRUE)`;
  const rough = (value: number): number => Number(value.toPrecision(2));
  const starts = fit.parameters.map(
    ({ name, estimate, scale }) => `${name} = ${Number((Math.round(estimate / rough(scale)) * rough(scale)).toPrecision(12)) || estimate}`,
  );
  return `  ${distribution} = fit(function(p) ${density}, c(${starts.join(", ")}), c(${fit.parameters.map(({ scale }) => rough(scale)).join(", ")}))`;
}

export function inR({ detail: { data, ranked } }: FitOutcome, { trials }: Options): RCode {
  return rCode(
    () => [
      `x <- ${rColumn(data.name)}`,
      trials !== undefined && `trials <- ${typeof trials === "number" ? trials : rColumn(trials)}`,
      "fit <- function(density, start, scale) {",
      "  top <- suppressWarnings(nlminb(0 * start, function(steps) -sum(density(start + steps * scale))))",
      "  c(start + top$par * scale, logLik = -top$objective, aic = 2 * top$objective + 2 * length(start))",
      "}",
      "list(",
      ranked.map(callFor).join(",\n"),
      ")",
    ],
    "R maximises each likelihood again, starting near these estimates. This gives the estimates, log-likelihoods and AICs, but not the profile intervals or the test of fit.",
  );
}
