import { Problem } from "../../base/problem";
import { plural, quote, quoteList } from "../../base/words";
import { Format } from "../../report/format";
import type { Separation } from "../../stats/logistic";
import { removal } from "../shared/model/collinearity";
import type { Design } from "../shared/model/design";
import type { Category, Numeric } from "../shared/model/predictors";
import { valueText } from "../shared/model/wording";

function pureLevel({ name, levels, indices }: Category, y: Float64Array, event: string): string | undefined {
  const [rows, hits] = [new Int32Array(levels.length), new Int32Array(levels.length)];
  for (let row = 0; row < y.length; row++) {
    rows[indices[row]]++;
    hits[indices[row]] += y[row];
  }
  const level = rows.findIndex((count, index) => hits[index] === 0 || hits[index] === count);
  if (level < 0) return undefined;
  return `${event} in ${hits[level] === 0 ? "none" : "all"} of the ${plural(rows[level], "row")} where ${quote(name)} is ${quote(levels[level])}`;
}

function threshold({ name, column }: Numeric, y: Float64Array, event: string): string | undefined {
  // By outcome: failures, and then successes.
  const [least, greatest] = [Float64Array.of(Infinity, Infinity), Float64Array.of(-Infinity, -Infinity)];
  for (let row = 0; row < y.length; row++) {
    least[y[row]] = Math.min(least[y[row]], column.values[row]);
    greatest[y[row]] = Math.max(greatest[y[row]], column.values[row]);
  }
  const lower = [0, 1].find((outcome) => greatest[outcome] <= least[1 - outcome]);
  if (lower === undefined) return undefined;
  const [above, below] = [greatest[lower], least[1 - lower]].map((value) => valueText(column, value, new Format()));
  const [high, low] = lower === 0 ? ["every", "none"] : ["no", "every one"];
  return `${event} in ${high} row where ${quote(name)} is above ${above}, and in ${low} where it is below ${below}`;
}

/** `event` says what a success is: "“cured” is “yes”". */
export function separationProblem(design: Design, { separating }: Separation, y: Float64Array, event: string): Problem {
  const consequence = "so an odds ratio would be infinite and the model cannot be fitted";
  for (const effect of design.effects.filter(({ predictors }) => predictors.length === 1)) {
    const [predictor] = effect.predictors;
    const cause = predictor.levels ? pureLevel(predictor, y, event) : threshold(predictor, y, event);
    if (cause === undefined) continue;
    return new Problem(
      "separation",
      `${quote(predictor.name)} separates the outcomes: ${cause}, ${consequence}. ${predictor.levels ? "Merge that level with another, leave its rows out" : "Add rows where the outcomes overlap"}, or remove the predictor.`,
      { remedies: removal(design, effect) },
    );
  }
  const effects = [...new Set(separating.map((column) => design.terms[column].effect))].filter(({ predictors }) => predictors.length > 0);
  return new Problem(
    "separation",
    `Taken together, the terms in ${quoteList(effects.map(({ name }) => name))} separate the outcomes: for some rows they tell without fail whether ${event}, ${consequence}. Remove a predictor or an interaction, or add rows.`,
    { remedies: effects.slice(-3).flatMap((effect) => removal(design, effect)) },
  );
}
