import type { Prior } from "../../stats/bayes/belief";
import { grid } from "../../stats/shape";
import type { Tally } from "../shared/select/tallies";

const STAGES = 40;
/** How many of the rarer outcome a rival prior is worth. */
const RIVAL_EVENTS = 5;

/** Two priors that disagree with the data, centred on a third of its odds and on three times them. */
export function rivalPriors(rate: number): { prior: Prior; centre: string }[] {
  return [1 / 3, 3].map((factor) => {
    const odds = (factor * rate) / (1 - rate);
    const beta: [number, number] = odds < 1 ? [RIVAL_EVENTS, RIVAL_EVENTS / odds] : [RIVAL_EVENTS * odds, RIVAL_EVENTS];
    const mean = odds / (1 + odds);
    return { prior: { beta }, centre: `${Number((100 * mean).toPrecision(mean > 0.9 ? 4 : 2))}%` };
  });
}

export interface Stage {
  successes: number;
  trials: number;
}

/** The counts so far at stages spread evenly on a log scale, in the order of the rows. */
function stagesOfRows({ successes, trials }: ReturnType<NonNullable<Tally["byRow"]>>, total: number): Stage[] {
  const stages: Stage[] = [];
  const growth = total ** (1 / STAGES);
  for (let row = 0, hits = 0, tries = 0, due = 1; row < successes.length; row++) {
    hits += successes[row];
    tries += trials ? trials[row] : 1;
    if (tries < due && row < successes.length - 1) continue;
    stages.push({ successes: hits, trials: tries });
    due = tries * growth;
  }
  return stages;
}

/** The data as it came, or, where it has no order, as if it had come at a steady rate and gone on so. */
export function stagesOf({ successes, trials, byRow }: Tally): { stages: Stage[]; observed: boolean } {
  const stages = byRow ? stagesOfRows(byRow(), trials) : [];
  if (stages.length >= 5) return { stages, observed: true };
  const sizes = grid([0, Math.log(Math.max(trials, Math.min(1e4, 100 * trials)))], STAGES).map((log) => Math.round(Math.exp(log)));
  const steady = [...new Set([...sizes, trials])].sort((a, b) => a - b);
  return { stages: steady.map((size) => ({ successes: (successes / trials) * size, trials: size })), observed: false };
}
