import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { list, quote } from "../../base/words";
import type { Interval } from "../../stats/describe";
import { familyLabel, FITTED_FAMILIES, type FittedFamily } from "../../stats/distributions/family-names";
import { estimatesOf, fitterOf } from "../../stats/fit/fitter";
import { cutoffFor, type Fit, profileInterval } from "../../stats/fit/likelihood";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { requireVariation } from "../shared/select/requirements";
import { dataOf, type FitData } from "./data";
import type { Options } from "./declaration";
import { flattery, isCounting, obstacleTo } from "./suitability";

export interface FitValues {
  distribution: FittedFamily;
  parameters: { name: string; estimate: number; ci: Interval }[];
  logLik: number;
  aic: number;
}

export interface Values {
  n: number;
  /** In the order asked for. */
  fits: FitValues[];
  best: FittedFamily;
  /** The families that were left out. */
  unsuited: { distribution: FittedFamily; reason: string }[];
}

export type Fitted = FitValues & { fit: Fit };

/** `ranked` has the best first. `flattered` lead the best family of counts only because they are densities. */
export type FitOutcome = Outcome<Values, { data: FitData; ranked: Fitted[]; flattered: FittedFamily[] }>;

const TOO_COARSE = "the counts are too coarse for a density to be compared fairly with a probability";

function familiesToTry({ distributions, trials }: Options, data: FitData): FittedFamily[] {
  if (distributions?.length) return [...new Set(distributions)];
  if (trials === undefined) requireVariation(data.selection, [data.spread]);
  // Counts out of different numbers of trials share no one distribution of any other family.
  return typeof data.trials === "object" ? ["binomial"] : FITTED_FAMILIES.filter((family) => family !== "binomial" || trials !== undefined);
}

function flatteredAmong(fits: readonly Fitted[], data: FitData): FittedFamily[] {
  const counting = Math.min(...fits.filter(({ distribution }) => isCounting(distribution)).map(({ aic }) => aic));
  return fits
    .filter(({ aic }) => aic < counting && counting < Infinity)
    .filter(({ distribution, fit, aic }) => aic + 2 * flattery(distribution, estimatesOf(fit), data) > counting)
    .map(({ distribution }) => distribution);
}

export async function compute(table: Table, options: Options, cores: Cores): Promise<FitOutcome> {
  const data = dataOf(table, options);
  const fitter = fitterOf(data.values, data.trials, data.spread);
  const cutoff = cutoffFor(options.confidence);
  const [tried, unsuited]: [Fitted[], Values["unsuited"]] = [[], []];
  for (const distribution of familiesToTry(options, data)) {
    const reason = obstacleTo(distribution, data);
    if (reason !== undefined) {
      unsuited.push({ distribution, reason });
      continue;
    }
    const fit = fitter(distribution);
    const parameters = fit.parameters.map((each) => ({ name: each.name, estimate: each.estimate, ci: profileInterval(each, cutoff) }));
    tried.push({ distribution, parameters, logLik: fit.logLik, aic: 2 * parameters.length - 2 * fit.logLik, fit });
    await cores.breathe();
  }
  if (tried.length === 0) {
    const reasons = unsuited.map(({ distribution, reason }) => `the ${familyLabel(distribution)} distribution, because ${reason}`);
    throw new Problem(
      "unsuited",
      `${quote(data.name)} cannot be fitted by ${list(reasons, "or")}. Choose another family, or filter the rows.`,
      {
        remedies: [{ label: "Fit all that suit the data", set: { distributions: null } }],
      },
    );
  }

  const flattered = flatteredAmong(tried, data);
  const dropped = options.distributions?.length ? [] : flattered;
  unsuited.push(...dropped.map((distribution) => ({ distribution, reason: TOO_COARSE })));
  const kept = tried.filter(({ distribution }) => !dropped.includes(distribution));
  const ranked = kept.toSorted((a, b) => a.aic - b.aic);
  const { distribution: best, parameters } = ranked[0];
  const { n } = data.spread;
  // Splits are compared by their estimates only when all must be of one family.
  const compared = options.distributions?.length === 1 && {
    label: `${parameters[0].name} of the ${familyLabel(best)} fit`,
    estimate: parameters[0].estimate,
    ci: parameters[0].ci,
  };
  return {
    values: {
      n,
      fits: kept.map(({ distribution, parameters, logLik, aic }) => ({ distribution, parameters, logLik, aic })),
      best,
      unsuited,
    },
    detail: { data, ranked, flattered: dropped === flattered ? [] : flattered },
    leftOut: data.leftOut,
    headline: { n, ...(compared || { label: `Best fit to ${data.name}`, finding: familyLabel(best) }) },
  };
}
