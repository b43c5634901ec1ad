import { capitalize, count, list } from "../../base/words";
import { answer, type Drafts, fold, method, paragraph, plot, type TableBlock } from "../../report/blocks";
import type { Format } from "../../report/format";
import { type Interval, moments } from "../../stats/describe";
import { drawsFrom } from "../../stats/distributions/draws";
import { familyLabel } from "../../stats/distributions/family-names";
import { Random } from "../../stats/random";
import { factsTable } from "../shared/present/tables";
import type { DistributionOutcome } from "./compute";
import type { Options } from "./declaration";
import { cumulativePlot, densityPlot, drawsPlot } from "./plots";
import { inR } from "./r-code";

const DRAWS_LISTED = 10;

/** "= 0.975". A probability is never rounded to 1: `rest`, which is one less it, says how near it comes. */
function equalsChance(chance: number, rest: number, format: Format): string {
  if (chance === 0 || rest === 0) return `= ${chance === 0 ? 0 : 1}`;
  if (rest < 1e-6) return `= 1 − ${format.number(rest)}`;
  return `= ${rest < 0.01 ? format.like(rest, chance)(chance) : format.number(chance)}`;
}

/** Writes probabilities, and tells one that is zero from one that is too small for a number to hold. */
function chanceWriter(
  outcome: DistributionOutcome,
  { distribution }: Options,
  format: Format,
): (low: number, high: number, chance: number, rest: number) => string {
  const { member } = outcome.detail;
  const [least, most] = [member.quantile(0), distribution === "poisson" ? Infinity : member.upperQuantile(0)];
  return (low, high, chance, rest) => {
    const [from, to] = [Math.max(low, least), Math.min(high, most)];
    const possible = member.whole ? Math.ceil(from) <= Math.floor(to) : from < to;
    if (chance < 1e-300 && possible) return "< 1e-300";
    return rest < 1e-300 && (low > least || high < most) ? "> 1 − 1e-300" : equalsChance(chance, rest, format);
  };
}

interface Statement {
  /** "P(X ≤ 2)". */
  event: string;
  /** "= 0.688". */
  value: string;
  /** Both ends are included. */
  stretch: Interval;
}

/** The probabilities that were asked for, the one to shade first. */
function statementsOf(outcome: DistributionOutcome, options: Options, format: Format): Statement[] {
  const { member } = outcome.detail;
  const { at, between, tail } = options;
  const write = chanceWriter(outcome, options, format);
  const state = (event: string, stretch: Interval, chance: number, rest: number): Statement => ({
    event: `P(${event})`,
    value: write(...stretch, chance, rest),
    stretch,
  });
  const before = (x: number): number => (member.whole ? Math.ceil(x) - 1 : x);
  const statements: Statement[] = [];
  if (between) {
    const [low, high] = [Math.min(...between), Math.max(...between)];
    const outside = member.below(before(low)) + member.above(high);
    statements.push(state(`${format.exact(low)} ≤ X ≤ ${format.exact(high)}`, [low, high], outcome.values.between ?? 0, outside));
  }
  if (at === undefined) return statements;
  const x = format.exact(at);
  const { below = 0, above = 0, density = 0 } = outcome.values;
  const tails = [
    state(`X ≤ ${x}`, [-Infinity, at], below, above),
    state(`X > ${x}`, [member.whole ? Math.floor(at) + 1 : at, Infinity], above, below),
  ];
  statements.push(...(tail === "below" ? tails : tails.reverse()));
  if (!member.whole) return statements;
  const [under, from] = [member.below(before(at)), member.above(before(at))];
  return [
    ...statements,
    state(`X = ${x}`, [at, at], density, under + above),
    state(`X < ${x}`, [-Infinity, before(at)], under, from),
    state(`X ≥ ${x}`, [at, Infinity], from, under),
  ];
}

function valueWriter({ values: { quartiles }, detail: { member } }: DistributionOutcome, format: Format): (value: number) => string {
  return member.whole
    ? count
    : (value) =>
        Math.abs(value) > quartiles[1] - quartiles[0]
          ? format.like((quartiles[1] - quartiles[0]) / 10, value)(value)
          : format.number(value);
}

function quantileClause(outcome: DistributionOutcome, { probability = 0, tail }: Options, format: Format): string | undefined {
  const { quantile } = outcome.values;
  if (quantile === undefined) return undefined;
  const [x, chance, side] = [valueWriter(outcome, format)(quantile), format.exact(probability), tail === "below" ? "≤" : ">"];
  return outcome.detail.member.whole
    ? `${x} is the smallest x with P(X ${side} x) ${tail === "below" ? "≥" : "≤"} ${chance}`
    : `P(X ${side} x) = ${chance} at x = ${x}`;
}

function boundsSentence({ detail: { member } }: DistributionOutcome, { at, between, tail }: Options, format: Format): string {
  if (between === undefined && at === undefined) return "";
  if (!member.whole) return " X is continuous, so it makes no difference whether a bound is included.";
  return between ? " Both bounds are included." : ` This ${tail === "below" ? "includes" : "leaves out"} ${format.exact(at ?? 0)} itself.`;
}

function shapeTable(outcome: DistributionOutcome, { at }: Options, format: Format): TableBlock {
  const { mean, sd, median, quartiles, density } = outcome.values;
  const { whole } = outcome.detail.member;
  const write = valueWriter(outcome, format);
  const facts = [
    ["Mean", mean === undefined ? "none" : format.like(sd ?? 0, mean)(mean)],
    ["SD", sd === undefined ? "not finite" : format.number(sd)],
    ["Median", write(median)],
    ["Middle half", format.interval(quartiles, write)],
    ...(at === undefined || whole ? [] : [[`Density at ${format.exact(at)}`, format.number(density ?? Infinity)]]),
  ];
  return factsTable(facts);
}

function drawsBlocks(outcome: DistributionOutcome, options: Options, format: Format): Drafts {
  const { member, parameters } = outcome.detail;
  const draws = Float64Array.from({ length: options.draws }, drawsFrom(options.distribution, parameters, new Random(options.seed)));
  const { mean, sd } = moments(draws);
  const first = Array.from(draws.subarray(0, DRAWS_LISTED), (value) => (member.whole ? value : Number(value.toPrecision(6))));
  return [
    plot("draws", () => drawsPlot(outcome, draws)),
    paragraph(
      `With the seed ${options.seed}, their mean is ${format.like(sd, mean)(mean)} and their SD ${format.number(sd)}. They begin ${first.map(format.exact).join(", ")}.`,
    ),
  ];
}

export function present(outcome: DistributionOutcome, options: Options, format: Format): Drafts {
  const { quantile, median } = outcome.values;
  const { member, parameters } = outcome.detail;
  const named = list(Object.entries(parameters).map(([name, value]) => `${name} = ${format.exact(value)}`));
  const subject = `the ${familyLabel(options.distribution)} distribution with ${named}`;
  const statements = statementsOf(outcome, options, format);
  const [main] = statements as (Statement | undefined)[];
  const clauses = [main && `${main.event} ${main.value}`, quantileClause(outcome, options, format)].filter(Boolean);
  const text = `For ${subject}, ${clauses.join(", and ") || `the median is ${valueWriter(outcome, format)(median)}`}.`;
  const quantileStretch: Interval | undefined =
    quantile === undefined ? undefined : options.tail === "below" ? [-Infinity, quantile] : [quantile + (member.whole ? 1 : 0), Infinity];
  return [
    answer(text + boundsSentence(outcome, options, format)),
    plot("density", () => densityPlot(outcome, main?.stretch ?? quantileStretch, `${capitalize(subject)}. ${clauses.join(". ")}`, format)),
    statements.length > 1 && factsTable(statements.map(({ event, value }) => [event, value.replace("= ", "")])),
    shapeTable(outcome, options, format),
    fold("cumulative", "More plots", () => [plot("cumulative", () => cumulativePlot(outcome))]),
    fold("draws", `${count(options.draws)} random draws`, () => drawsBlocks(outcome, options, format)),
    inR(outcome, options),
    method(
      "Parameters are named as in R. A small tail is computed directly, never as one less the other, so it keeps its digits down to 1e-300.",
    ),
  ];
}
