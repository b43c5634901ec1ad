import { count } from "../../base/words";
import { answer, type Answer } from "../../report/blocks";
import type { Format } from "../../report/format";
import type { PowerOutcome, Values } from "./compute";
import type { Options } from "./declaration";
import type { Test } from "./form";

export const TESTS: Record<Test, { name: string; how: string }> = {
  "one-sample": { name: "one-sample t-test", how: "from the noncentral t distribution" },
  paired: { name: "paired t-test", how: "from the noncentral t distribution, with the SD of the differences" },
  "two-sample": { name: "two-sample t-test", how: "from the noncentral t distribution, for groups of one size and one SD" },
  anova: { name: "one-way ANOVA", how: "from the noncentral F distribution, for groups of one size and one SD" },
  correlation: { name: "test of Pearson’s correlation", how: "by Fisher’s z approximation" },
  proportions: { name: "test of two rates", how: "by the normal approximation to the pooled z-test, for groups of one size" },
};

export function testName({ test, alternative }: Options): string {
  return test === "anova" ? TESTS[test].name : `${alternative === "two-sided" ? "two" : "one"}-sided ${TESTS[test].name}`;
}

function sizePhrase({ n, total }: Values, { test }: Options): string {
  return total > n
    ? `${count(n)} in each group (${count(total)} in all)`
    : `${count(n)} ${test === "one-sample" ? "observations" : "pairs"}`;
}

function rateChange(effect: number, baseline: number, format: Format): string {
  const write = format.like(100 * Math.abs(effect), 100 * baseline, 100 * (baseline + effect));
  const lift = `${format.exact(Number(Math.abs((100 * effect) / baseline).toPrecision(format.digits)))}% ${effect < 0 ? "drop" : "lift"}`;
  return `a ${effect < 0 ? "fall" : "rise"} from ${write(100 * baseline)}% to ${write(100 * (baseline + effect))}% (${/^(?:8|1[18]\b)/.test(lift) ? "an" : "a"} ${lift})`;
}

/** What the user typed is repeated as it was typed. */
function effectPhrase({ effect, difference, decrease }: Values, options: Options, format: Format): string {
  const { test, baseline, sd, alternative } = options;
  if (baseline !== undefined) {
    const changes =
      decrease === undefined || decrease === effect || alternative === "greater"
        ? [effect]
        : alternative === "less"
          ? [decrease]
          : [effect, decrease];
    return changes.map((change) => rateChange(change, baseline, format)).join(" or ");
  }
  const size = (value: number): number => (alternative === "less" && test !== "correlation" ? Math.abs(value) : value);
  const standard = (options.effect === undefined ? format.number : format.exact)(size(effect));
  if (test === "correlation") return `a correlation of ${standard}`;
  if (test === "anova") return `an effect of f = ${standard}`;
  const kind = alternative === "less" ? "a decrease" : "a difference";
  if (sd === undefined || difference === undefined) return `${kind} of d = ${standard}`;
  return `${kind} of ${(options.difference === undefined ? format.number : format.exact)(size(difference))} (SD ${format.exact(sd)}, d = ${standard})`;
}

/** "about 9 times in 10". */
function howOften(chance: number): string {
  if (chance < 0.001) return "less than 1 time in 1,000";
  if (chance < 0.15) return `about 1 time in ${count(Number((1 / chance).toPrecision(chance > 0.1 ? 1 : 2)))}`;
  return chance < 0.95 ? `about ${Math.round(10 * chance)} times in 10` : "nearly every time";
}

export function sentence({ values }: PowerOutcome, options: Options, format: Format): Answer {
  const [size, effect] = [sizePhrase(values, options), effectPhrase(values, options, format)];
  const power = values.found === "power" ? format.percent(values.power) : `${format.exact(100 * values.power)}%`;
  const test = `${testName(options)} at α = ${format.exact(options.alpha)}`;
  const missed =
    values.effect === 0
      ? "With no true effect, that is the rate of false positives."
      : `Such a study would miss a true effect of that size ${howOften(1 - values.actualPower)}.`;
  const plain = {
    n: `You need ${size} for ${power} power to detect ${effect}`,
    effect: `With ${size}, you have ${power} power to detect ${effect}`,
    power: `With ${size}, the power to detect ${effect} is ${power}`,
  }[values.found];
  const apa = `A power analysis for a ${test.replace("= 0.", "= .")} indicated that ${size} would give ${power} power to detect ${effect}.`;
  return answer(`${plain}, in a ${test}. ${missed}`, apa);
}
