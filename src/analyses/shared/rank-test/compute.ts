import { Problem } from "../../../base/problem";
import { quote } from "../../../base/words";
import { type Interval, tiedDifferences } from "../../../stats/describe";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { quantileOfSorted, quantiles, sorted } from "../../../stats/order";
import { rankBiserialInterval } from "../../../stats/rank-effect";
import { friedman, kruskalWallis } from "../../../stats/rank-groups";
import { rankTest } from "../../../stats/rank-tests";
import { etaSquaredInterval } from "../../../stats/variance-share";
import type { Outcome } from "../../analysis";
import { estimateLabel, samplesPhrase } from "../present/wording";
import { type Selection, testedSamples } from "../select/samples";

interface RankedSample {
  name: string;
  n: number;
  q1: number;
  median: number;
  q3: number;
  meanRank?: number;
}

interface Common {
  n: number;
  statistic: number;
  p: number;
  samples: RankedSample[];
}

export interface ShiftValues extends Common {
  test: "wilcoxon" | "mann-whitney";
  exact: boolean;
  estimate: number;
  ci: Interval;
  /** The level of `ci`, which very few values hold below the level asked for. */
  ciLevel: number;
  rankBiserial: number;
  rankBiserialCi: Interval;
  /** The values, or the differences, that equal `mu` and so have no sign. */
  zeros?: number;
}

export interface GroupValues extends Common {
  test: "kruskal-wallis" | "friedman";
  df: number;
  epsilonSquared?: number;
  kendallsW?: number;
  /** Of whichever of those two applies. */
  effectCi?: Interval;
}

export type RankOutcome<Values = ShiftValues | GroupValues> = Outcome<Values, { selection: Selection }>;

const QUARTILES = [0.25, 0.5, 0.75];

function described(name: string, values: Float64Array, ascending?: Float64Array): RankedSample {
  const [q1, median, q3] = ascending ? QUARTILES.map((share) => quantileOfSorted(ascending, share)) : quantiles(values, QUARTILES);
  return { name, n: values.length, q1, median, q3 };
}

function allTied(selection: Selection, mu: number): Problem {
  const { samples, paired, measure } = selection;
  const what = paired
    ? `Within every subject, ${samplesPhrase(selection)} ${mu === 0 ? "are the same" : `differ by exactly ${mu}`}`
    : `Every value of ${samples.length === 1 || selection.by ? quote(measure.title) : samplesPhrase(selection)} is the same`;
  return new Problem("constant", `${what}. Constant data has no order to test: choose a column that varies, or record more digits.`);
}

function isOneValue(samples: readonly Float64Array[]): boolean {
  return samples.every((values) => values.every((value) => value === samples[0][0]));
}

function testShift(selection: Selection, { mu, alternative, confidence }: Hypothesis): RankOutcome {
  const tested = testedSamples(selection, tiedDifferences).map(({ values }) => sorted(values));
  const result = rankTest(tested, mu, alternative);
  const { statistic, p, exact, rankBiserial, contest } = result;
  const n = tested.reduce((total, { length }) => total + length, 0);
  const zeros = n - contest.sides[0].length - contest.sides[1].length;
  if (contest.oneSample ? zeros === n : isOneValue(tested)) throw allTied(selection, mu);
  const { estimate, ci, confidence: ciLevel } = result.shift(confidence);
  const values: ShiftValues = {
    test: contest.oneSample ? "wilcoxon" : "mann-whitney",
    n,
    statistic,
    p,
    exact,
    estimate,
    ci,
    ciLevel,
    rankBiserial,
    rankBiserialCi: rankBiserialInterval(result, confidence),
    zeros: contest.oneSample ? zeros : undefined,
    samples: selection.samples.map(({ name, values: own }, index) => described(name, own, selection.paired ? undefined : tested[index])),
  };
  const label = estimateLabel(selection.samples.length === 1 ? "Centre of" : "Shift in", selection).replace(/ (?:of|in)(?=,|$)/, "");
  return { values, detail: { selection }, leftOut: selection.leftOut, headline: { label, n, estimate, ci, reference: mu, p } };
}

/** The interval of the ranks' share of variance, from their analysis of variance (Conover and Iman 1981). */
function shareInterval(share: number, df: [number, number], confidence: number): Interval | undefined {
  const statistic = (share / (1 - share)) * (df[1] / df[0]);
  if (!(df[1] > 0 && share < 1 - 1e-9)) return undefined;
  const [low, high] = etaSquaredInterval({ statistic, df }, confidence);
  // Chance alone inflates the share, so the inverted test can end below it.
  return [low, Math.max(high, share)];
}

function testGroups(selection: Selection, { mu, alternative, confidence }: Hypothesis): RankOutcome {
  const { paired, measure } = selection;
  const option = mu !== 0 ? "mu" : alternative !== "two-sided" ? "alternative" : undefined;
  if (option) {
    throw new Problem(
      "bad-option",
      `${quote(option)} applies to one or two samples, but there are ${selection.samples.length}. Remove it, or choose two groups.`,
      {
        remedies: [{ label: "Remove it", set: { [option]: null } }],
      },
    );
  }
  const samples = selection.samples.map(({ values }) => values);
  const alike = (values: Float64Array): boolean => values.every((value, row) => value === samples[0][row]);
  if (paired ? samples.slice(1).every(alike) : isOneValue(samples)) throw allTied(selection, 0);
  const { statistic, df, p, meanRanks, share } = paired ? friedman(samples) : kruskalWallis(samples);
  const n = paired ? samples[0].length : samples.reduce((total, { length }) => total + length, 0);
  const values: GroupValues = {
    test: paired ? "friedman" : "kruskal-wallis",
    n,
    statistic,
    df,
    p,
    [paired ? "kendallsW" : "epsilonSquared"]: share,
    effectCi: shareInterval(share, [df, paired ? df * (n - 1) : n - df - 1], confidence),
    samples: selection.samples.map(({ name, values: own }, index) => ({ ...described(name, own), meanRank: meanRanks[index] })),
  };
  const label = `${paired ? "Kendall’s W" : "Rank ε²"}${measure.label ? ` of ${measure.title}` : ""}`;
  return { values, detail: { selection }, leftOut: selection.leftOut, headline: { label, n, estimate: share, ci: values.effectCi, p } };
}

export function testRanks(selection: Selection, hypothesis: Hypothesis): RankOutcome {
  return (selection.samples.length > 2 ? testGroups : testShift)(selection, hypothesis);
}
