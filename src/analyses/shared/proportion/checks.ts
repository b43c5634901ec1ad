import { count } from "../../../base/words";
import { caution, type Caution, check, type Check } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import { expectedCounts, isSparse } from "../../../stats/chi-square";
import type { Tallies } from "../select/tallies";
import { balanceP, type ProportionOutcome, type RateSettings, type RateValues } from "./compute";

/** Every experiment is checked, so only a very unlikely split is worth an alarm. */
const MISMATCH = 0.001;
const USUAL_SHARES = [2 / 3, 0.6, 0.7, 0.75, 0.8, 0.9, 0.95, 0.99];
const ARMS = /(?:^|[^a-z])(?:variants?|variation|arms?|bucket|experiment|treatment|ab|a\/b)(?:$|[^a-z])/i;
const ARM = /^(?:control|ctrl|placebo|treatment|variant|holdout)/i;

/** Groups that were observed, such as the sexes, have no planned sizes. */
function looksAssigned({ by, groups }: Tallies): boolean {
  return by === undefined || ARMS.test(by) || groups.some(({ name }) => ARM.test(name));
}

/** The round split that fits the arms' sizes best, if one does. */
function likelyPlan({ groups }: RateValues): number[] | undefined {
  const plans = USUAL_SHARES.map((share) => (share === 2 / 3 ? [2, 1] : [Math.round(100 * share), Math.round(100 - 100 * share)]));
  const fits = plans.flatMap((plan) => [plan, plan.toReversed()]).map((plan) => ({ plan, p: balanceP(groups, plan) }));
  const [best] = fits.sort((a, b) => b.p - a.p);
  return best.p > 0.01 ? best.plan : undefined;
}

/** Whether the arms are the sizes planned. Where they are not, trials were lost or assigned unfairly. */
export function balanceCheck(
  { values, detail }: ProportionOutcome,
  { planned }: RateSettings,
  format: Format,
): Check | Caution | undefined {
  const { groups, balanceP: p } = values;
  if (p === undefined || !(planned ?? looksAssigned(detail.tallies))) return undefined;
  const sizes = groups.map(({ trials }) => count(trials)).join(" and ");
  const plan = planned ? `the planned ${planned.map(format.exact).join(":")} split` : "an even split";
  if (p >= MISMATCH) return check(`The arms’ sizes, ${sizes}, fit ${plan} (${format.pClause(p)}).`);
  const likely = likelyPlan(values);
  return caution(
    `The arms’ sizes, ${sizes}, are too far from ${plan} to be chance (${format.pClause(p)}). ${planned ? "Look" : "If an even split was planned, look"} for a fault in assignment or logging before trusting the result.`,
    likely && [{ label: `The plan was ${likely.join(":")}`, set: { type: "proportion", planned: likely } }],
  );
}

export function fewEventsCaution({ groups, fisherP }: RateValues, format: Format): Caution | undefined {
  if (fisherP === undefined) return undefined;
  const counts = groups.map(({ successes, trials }) => [successes, trials - successes]);
  const absent = [0, 1].find((outcome) => counts.every((row) => row[outcome] === 0));
  if (absent !== undefined)
    return caution(
      `Neither group has any ${["successes", "failures"][absent]}, so the test has nothing to go on. Read the interval instead.`,
    );
  if (!isSparse(expectedCounts(counts))) return undefined;
  return caution(`With counts this small, the z-test’s p is only rough. Report Fisher’s exact test instead: ${format.pClause(fisherP)}.`);
}
