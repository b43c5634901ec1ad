import { capitalize, count } from "../../base/words";
import { type Answer, answer, type Caution, caution, type Drafts, fold, method, plot, table, type TableBlock } from "../../report/blocks";
import type { Format } from "../../report/format";
import { sizeFor } from "../../stats/power";
import type { PowerOutcome, Values } from "./compute";
import type { Options } from "./declaration";
import type { Test } from "./form";
import { powerPlot, pSpreadPlot, typicalPPlot } from "./plots";
import { powerInR } from "./r-code";

const POWERS_LISTED = [0.5, 0.8, 0.9, 0.95];

const TESTS: Record<Test, { name: string; how: string }> = {
  "one-sample": { name: "one-sample t-test", how: "from the noncentral t distribution" },
  paired: { name: "paired t-test", how: "from the noncentral t distribution, with the SD of the differences" },
  "two-sample": { name: "two-sample t-test", how: "from the noncentral t distribution, for groups of one size and one SD" },
  anova: { name: "one-way ANOVA", how: "from the noncentral F distribution, for groups of one size and one SD" },
  correlation: { name: "test of Pearson’s correlation", how: "by Fisher’s z approximation" },
  proportions: { name: "test of two rates", how: "by the normal approximation to the pooled z-test, for groups of one size" },
};

function testName({ test, alternative }: Options): string {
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

function sentence({ values }: PowerOutcome, options: Options, format: Format): Answer {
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

function sizesTable({ values, detail }: PowerOutcome, { alpha }: Options, format: Format): TableBlock | undefined {
  const groups = values.total / values.n;
  const rows = POWERS_LISTED.filter((power) => power > alpha).flatMap((power) => {
    // The effect that was found has its power only to the last digit, which must not cost one more subject.
    const n = sizeFor(detail.design, detail.tested, alpha, power - 1e-10);
    return n === undefined ? [] : [[format.percent(power, 0), count(n), ...(groups > 1 ? [count(groups * n)] : [])]];
  });
  return rows.length > 0
    ? table(["Power", ...(groups > 1 ? ["n in each group", "n in all"] : ["n"])], rows, { title: "Sizes for this effect" })
    : undefined;
}

function lowPowerCaution({ values, detail }: PowerOutcome, { alpha }: Options): Caution | undefined {
  if (values.found !== "power" || values.power >= 0.5 || values.effect === 0) return undefined;
  const reachable = sizeFor(detail.design, detail.tested, alpha, 0.8) !== undefined;
  return caution(
    "This study is more likely to miss the effect than to find it, and an estimate that did reach significance would overstate it.",
    reachable ? [{ label: "Find n for 80% power", set: { n: null, power: 0.8 } }] : [],
  );
}

function rateCautions({ values: { n, effect, found } }: PowerOutcome, { baseline, lift, alternative }: Options, format: Format): Drafts {
  if (baseline === undefined) return [];
  const rarest = n * Math.min(baseline, 1 - baseline, baseline + effect, 1 - baseline - effect);
  const opposed = found !== "effect" && (alternative === "less" ? effect > 0 : alternative === "greater" && effect < 0);
  return [
    lift !== undefined &&
      lift >= 2 &&
      caution(`A lift of ${format.exact(lift)} makes the rate ${format.exact(1 + lift)} times the baseline.`, [
        { label: `I meant ${format.exact(lift)}%`, set: { lift: Number((lift / 100).toPrecision(12)) } },
      ]),
    opposed &&
      caution(
        `The effect is a ${effect > 0 ? "rise" : "fall"}, so this is the power of a test for one. A test for the opposite would almost never be significant.`,
        [{ label: `Test for a ${effect > 0 ? "rise" : "fall"}`, set: { alternative: effect > 0 ? "greater" : "less" } }],
      ),
    rarest < 5 && caution("A group expects fewer than 5 successes or failures, so the normal approximation behind this answer is rough."),
  ];
}

export function present(outcome: PowerOutcome, options: Options, format: Format): Drafts {
  const { test, alternative } = options;
  const { found, actualPower } = outcome.values;
  return [
    sentence(outcome, options, format),
    plot("power", () => powerPlot(outcome, options, format)),
    sizesTable(outcome, options, format),
    plot("spread", () => pSpreadPlot(outcome, options, format)),
    lowPowerCaution(outcome, options),
    ...rateCautions(outcome, options, format),
    fold("more", "More plots", () => [plot("typical", () => typicalPPlot(outcome, options, format))]),
    powerInR(outcome, options),
    method(
      `${capitalize(testName(options))}. Power is ${TESTS[test].how}${alternative === "two-sided" && test !== "anova" ? ", and counts both tails" : ""}.` +
        (found === "n" ? ` n is rounded up, which gives a power of ${format.percent(actualPower)}, and allows nothing for dropouts.` : "") +
        " The simulation draws the test’s statistic from the same distribution.",
    ),
  ];
}
