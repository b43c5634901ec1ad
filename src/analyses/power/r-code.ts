import type { RCode } from "../../report/blocks";
import { rCall, rCode } from "../shared/present/r-code";
import type { PowerOutcome } from "./compute";
import type { Options } from "./declaration";

function callFor({ values, detail }: PowerOutcome, { test, alpha, alternative, groupCount, baseline = 0, sd }: Options): string {
  const given = (name: "n" | "effect" | "power", text: string): string | false => values.found !== name && text;
  const tidy = (value: number): number => Number(value.toPrecision(12));
  const [n, rest] = [given("n", `n = ${values.n}`), [given("power", `power = ${values.power}`), `sig.level = ${alpha}`]];
  const oneSided = alternative !== "two-sided";
  if (test === "anova") return rCall("pwr::pwr.anova.test", `k = ${groupCount}`, n, given("effect", `f = ${values.effect}`), ...rest);
  if (test === "correlation")
    return rCall("pwr::pwr.r.test", n, given("effect", `r = ${values.effect}`), ...rest, oneSided && `alternative = "${alternative}"`);
  const exactly = [oneSided && 'alternative = "one.sided"', "strict = TRUE", values.found !== "power" && "tol = 1e-10"];
  if (test === "proportions") {
    // R solves for the higher rate as p2, and for the lower as p1.
    const rates =
      values.found === "effect"
        ? `p${values.effect > 0 ? 1 : 2} = ${baseline}`
        : `p1 = ${baseline}, p2 = ${tidy(baseline + values.effect)}`;
    return rCall("power.prop.test", n, rates, ...rest, ...exactly);
  }
  const delta = given("effect", `delta = ${tidy(detail.tested * (sd ?? 1))}`);
  return rCall("power.t.test", n, delta, sd !== undefined && `sd = ${sd}`, ...rest, `type = "${test.replace("-", ".")}"`, ...exactly);
}

export function inR(outcome: PowerOutcome, options: Options): RCode {
  const { found } = outcome.values;
  const last = found === "n" ? "ceiling(plan$n)" : found === "effect" && options.test === "proportions" && "plan$p2 - plan$p1";
  return rCode(() => [`plan <- ${callFor(outcome, options)}`, "plan", last]);
}
