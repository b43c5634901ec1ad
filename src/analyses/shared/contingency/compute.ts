import type { Cores } from "../../../base/cores";
import { Problem } from "../../../base/problem";
import { count } from "../../../base/words";
import {
  adjustedResiduals,
  type Counts,
  expectedCounts,
  isSparse,
  marginsOf,
  pearson,
  tableDrawer,
  totalOf,
} from "../../../stats/chi-square";
import type { Interval } from "../../../stats/describe";
import { chiSquare } from "../../../stats/distributions/gamma";
import { fisherP } from "../../../stats/proportions";
import { Random } from "../../../stats/random";
import { nullTest } from "../../../stats/resample/null-test";
import { chiSquareNoncentrality } from "../../../stats/variance-share";
import type { Outcome } from "../../analysis";
import { usableInterval } from "../present/percents";
import type { Crosstab } from "./crosstab";

export const USUAL_RESAMPLES = 10_000;
export const MOST_SIMULATED_CELLS = 2000;
/** A table with no more cells, or no more cases, is quick enough to simulate unasked on every edit. */
const QUICK = { cells: 12, cases: 150 };

export interface CountSettings {
  confidence: number;
  resamples?: number;
  seed?: number;
}

export interface CountValues {
  n: number;
  statistic: number;
  df: number;
  p: number;
  /** For two or more groups. */
  cramersV?: number;
  cramersVCi?: Interval;
  /** For goodness of fit. */
  cohensW?: number;
  cohensWCi?: Interval;
  /** For a 2 × 2 table. */
  fisherP?: number;
  /** Where it was asked for, or the table is small and its counts too few for χ². */
  simulatedP?: number;
  groups: string[];
  outcomes: string[];
  /** Each has a row for each group. The residuals are in standard errors. */
  observed: Counts;
  expected: Counts;
  residuals: Counts;
}

interface CountDetail {
  crosstab: Crosstab;
  sparse: boolean;
  effect: { name: string; estimate: number; ci: Interval };
}

export type ContingencyOutcome = Outcome<CountValues, CountDetail>;

async function simulateP(
  observed: Counts,
  expected: Counts,
  { resamples = USUAL_RESAMPLES, seed = 1908 }: CountSettings,
  cores: Cores,
): Promise<number> {
  const draw = tableDrawer(observed, expected, new Random(seed));
  const values = new Float64Array(resamples);
  for (let index = 0; index < resamples; index++) {
    values[index] = pearson(draw(), expected);
    if (index % 64 === 0) await cores.breathe();
  }
  return nullTest({ observed: pearson(observed, expected), values, exact: false }, "greater").p;
}

/** Pearson's test of independence, or for one row of counts, of goodness of fit. */
export async function testCounts(crosstab: Crosstab, settings: CountSettings, cores: Cores): Promise<ContingencyOutcome> {
  const { counts: observed, groups, outcomes, shares = outcomes.map(() => 1), y, by, leftOut } = crosstab;
  const { n, rows } = marginsOf(observed);
  const grouped = groups.length > 1;
  const whole = totalOf(shares);
  const expected = grouped ? expectedCounts(observed) : [shares.map((share) => (n * share) / whole)];
  const statistic = pearson(observed, expected);
  const df = Math.max(1, groups.length - 1) * (outcomes.length - 1);
  const p = chiSquare(df).above(statistic);

  const sizeOf = (chi: number): number =>
    grouped ? Math.min(1, Math.sqrt(chi / (n * (Math.min(groups.length, outcomes.length) - 1)))) : Math.sqrt(chi / n);
  const ci = chiSquareNoncentrality(statistic, df, settings.confidence).map(sizeOf) as Interval;
  const effect = { name: grouped ? "Cramér’s V" : "Cohen’s w", estimate: sizeOf(statistic), ci };

  const sparse = isSparse(expected);
  const rates = df === 1 && grouped ? observed.map(([successes], row) => ({ successes, trials: rows[row] })) : undefined;
  const cells = groups.length * outcomes.length;
  if (settings.resamples !== undefined && cells > MOST_SIMULATED_CELLS) {
    throw new Problem(
      "too-many-groups",
      `A table of ${count(cells)} cells is too large to simulate: the limit is ${count(MOST_SIMULATED_CELLS)}. Merge categories, or remove “resamples”.`,
      { remedies: [{ label: "Do not simulate", set: { resamples: null } }] },
    );
  }
  const quick = cells <= QUICK.cells || (n <= QUICK.cases && cells <= QUICK.cases);
  const simulated = settings.resamples !== undefined || (sparse && !rates && quick);
  const values: CountValues = {
    n,
    statistic,
    df,
    p,
    ...(grouped ? { cramersV: effect.estimate, cramersVCi: ci } : { cohensW: effect.estimate, cohensWCi: ci }),
    fisherP: rates && fisherP(rates[0], rates[1], "two-sided"),
    simulatedP: simulated ? await simulateP(observed, expected, settings, cores) : undefined,
    groups,
    outcomes,
    observed,
    expected,
    residuals: adjustedResiduals(observed, expected),
  };
  const label = `${effect.name}${y === undefined ? "" : ` of ${y}${by === undefined ? "" : ` and ${by}`}`}`;
  return {
    values,
    detail: { crosstab, sparse, effect },
    leftOut,
    headline: { label, n, estimate: effect.estimate, ci: usableInterval(ci), reference: 0, p },
  };
}
