import type { Cores } from "../../../base/cores";
import { capitalize, list, plural, withUnit } from "../../../base/words";
import { caution, check, type Draft, type Drafts, fold, paragraph, table } from "../../../report/blocks";
import { type Format, NO_VALUE } from "../../../report/format";
import { differences, type Interval, isConstant, moments, tiedDifferences } from "../../../stats/describe";
import { type Fragility, fragilityOfRanks, fragilityOfT, type Hypothesis } from "../../../stats/leave-one-out";
import { sorted } from "../../../stats/order";
import { rankTest } from "../../../stats/rank-tests";
import { acceleration, bootstrapInterval, intervalTails } from "../../../stats/resample/intervals";
import { meanOf } from "../../../stats/resample/statistics";
import { meanEstimate, tTest } from "../../../stats/t-test";
import { type Selection, testedSamples } from "../select/samples";
import { sampleName } from "./wording";

const SEED = 1908;
/** Past this many values, 2,000 resamples stand in for 10,000, so that the fold opens promptly. */
const MANY_VALUES = 50_000;

type Settings = Hypothesis & { equalVariances?: boolean };

interface Reading {
  /** As a sentence names it, and as the table does. */
  name: string;
  label: string;
  estimate: number;
  ci: Interval;
  p?: number;
  /** The side of the tested value on which it places the effect: −1, 1, or 0 for neither. */
  side: number;
}

/** The BCa interval of the mean or the difference of means. None where the resamples give none. */
async function bootstrapReading(
  samples: readonly Float64Array[],
  { mu, alternative, confidence }: Settings,
  resamples: number,
  cores: Cores,
): Promise<Reading | undefined> {
  const parts = samples.map((values) => meanOf(values));
  const [first, second] = await Promise.all(parts.map((part, stream) => part.replicates({ resamples, seed: SEED, stream }, cores)));
  const estimate = parts[0].estimate - (parts[1]?.estimate ?? 0);
  const replicates = sorted(second ? differences(first, second) : first);
  const jackknives = parts.map((part, index) => (index === 0 ? part.jackknife() : part.jackknife().map((value) => -value)));
  const level = alternative === "two-sided" ? confidence : 2 * confidence - 1;
  const tails = intervalTails("bca", replicates, estimate, level, () => acceleration(jackknives));
  const [low, high] = bootstrapInterval("bca", replicates, estimate, tails);
  if (!(low < high)) return undefined;
  const ci: Interval = [alternative === "less" ? -Infinity : low, alternative === "greater" ? Infinity : high];
  return { name: "the bootstrap", label: "Bootstrap (means)", estimate, ci, side: Number(ci[0] > mu) - Number(ci[1] < mu) };
}

function agreement(readings: readonly Reading[]): Draft {
  const named = (side: (value: number) => boolean): string[] => readings.filter((each) => side(each.side)).map(({ name }) => name);
  const [clear, unclear] = [named((side) => side !== 0), named((side) => side === 0)];
  const all = readings.length === 3 ? "All three methods" : capitalize(list(readings.map(({ name }) => name)));
  if (named((side) => side > 0).length > 0 && named((side) => side < 0).length > 0) {
    return caution(
      "The methods point in opposite directions. Means follow the total, and ranks the typical value: choose by which your question is about.",
    );
  }
  if (unclear.length === 0) return check(`${all} find an effect, in the same direction.`);
  if (clear.length === 0) return check(`${all} find no clear effect, which does not prove that there is none.`);
  return caution(
    `The verdict depends on the method: it is statistically significant by ${list(clear)}, but not by ${list(unclear)}. Report the one that you planned, and say that they differ.`,
  );
}

function singleRow({ count: flips, worst }: Fragility, selection: Selection, { name, p = 1, side }: Reading, format: Format): Draft {
  const { samples, paired, unit, measure } = selection;
  const noun = paired ? "pair" : (unit ?? "row");
  if (!worst) return check(`Leaving out any one ${noun} does not change the verdict of ${name}.`);
  const owners = paired ? samples : [samples[worst.sample]];
  const told = owners.map((owner) => {
    const value = withUnit(format.exact(Number(owner.values[worst.index].toPrecision(8))), measure.unit);
    return samples.length === 1 ? value : `${value} for ${sampleName(selection, owner.name)}`;
  });
  const opening =
    flips > 1
      ? `Leaving out any one of ${plural(flips, paired ? "pair" : unit ? "unit" : "row")} changes the verdict.`
      : `One ${noun} can change the verdict.`;
  return caution(
    `${opening} Without the ${noun} with ${list(told)}, ${name} gives ${format.pClause(worst.p)} in place of ${format.p(p)}, and ${side === 0 ? "becomes" : "is no longer"} statistically significant. Remove a ${paired ? "pair" : "row"} only for a reason other than its effect on p.`,
    undefined,
    [...new Set(owners.map(({ places }) => places[worst.index]))],
  );
}

async function crossCheck(selection: Selection, own: "t" | "ranks", settings: Settings, format: Format, cores: Cores): Promise<Drafts> {
  const { mu, alternative, confidence, equalVariances = false } = settings;
  const sideOf = (p: number, lean: number): number => (p < 1 - confidence ? Math.sign(lean) : 0);
  const samples = testedSamples(selection).map(({ values }) => values);
  const spreads = samples.map((values) => moments(values));
  const hasMeans = spreads.every(({ n }) => n > 1) && !spreads.every((spread) => isConstant(spread));
  const t = hasMeans ? tTest(meanEstimate(spreads, equalVariances), mu, confidence, alternative) : undefined;
  const byT = t && { ...t, name: "the t-test", label: "t-test (means)", side: sideOf(t.p, t.statistic) };
  await cores.breathe();

  const ranked = testedSamples(selection, tiedDifferences).map(({ values }) => values);
  const ranks = rankTest(ranked, mu, alternative);
  const shift = ranks.shift(confidence);
  const byRanks = { ...shift, p: ranks.p, name: "the rank test", label: "Rank test (shift)", side: sideOf(ranks.p, ranks.rankBiserial) };
  await cores.breathe();

  const fragility = own === "t" && t ? fragilityOfT(samples, t.p, settings, equalVariances) : fragilityOfRanks(ranked, ranks, settings);
  const resamples = spreads.reduce((total, { n }) => total + n, 0) > MANY_VALUES ? 2000 : 10_000;
  const byBootstrap = hasMeans ? await bootstrapReading(samples, settings, resamples, cores) : undefined;
  const readings: Reading[] = [byT, byRanks, byBootstrap].filter((reading) => reading !== undefined);
  // A test that cannot be significant has no verdict to disagree with.
  const powerless = ranks.exact && shift.confidence < confidence;
  const voices = readings.filter((reading) => !(powerless && reading === byRanks));
  const notes = [
    byBootstrap && `The bootstrap interval is BCa, from ${plural(resamples, "resample")}.`,
    byBootstrap && spreads.some(({ n }) => n < 10) && "Under ten values, it tends to be too narrow.",
    shift.confidence < confidence &&
      `With so few values the rank test${powerless ? " cannot be significant, and its" : "’s"} interval reaches only ${format.percent(shift.confidence, 0)}.`,
  ];
  return [
    table(
      ["Method", "Estimate", format.level(confidence), "p", "Significant"],
      readings.map(({ label, estimate, ci, p, side }) => [
        label,
        ...format.estimateCells(estimate, ci),
        p === undefined ? NO_VALUE : format.p(p),
        side === 0 ? "no" : "yes",
      ]),
      { note: notes.filter(Boolean).join(" ") || undefined },
    ),
    voices.length > 1 && agreement(voices),
    !hasMeans && paragraph("The values are too few or too alike for a t-test or a bootstrap."),
    singleRow(fragility, selection, own === "t" && byT ? byT : byRanks, format),
  ];
}

/** The t, rank and bootstrap answers for one or two samples side by side, and whether one row decides the card's `own` test. */
export function holdsFold(selection: Selection, own: "t" | "ranks", settings: Settings, format: Format): Draft {
  return fold("holds", "Does it hold?", (cores) => crossCheck(selection, own, settings, format, cores));
}

/** The fold for a card whose own method is none of the three. It suits a mean or a median of samples that vary. */
export function holdsBeside(selection: Selection, statistic: string, settings: Settings, format: Format): Draft | false {
  const varies = (): boolean => testedSamples(selection).some(({ values }) => !isConstant(moments(values)));
  return (
    (statistic === "mean" || statistic === "median") &&
    varies() &&
    holdsFold(selection, statistic === "mean" ? "t" : "ranks", settings, format)
  );
}
