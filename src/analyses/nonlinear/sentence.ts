import { list, withUnit } from "../../base/words";
import { answer, type Answer } from "../../report/blocks";
import type { Format } from "../../report/format";
import type { Interval } from "../../stats/describe";
import { measureOf } from "../../table/column";
import { apaShare } from "../shared/present/percents";
import { ratioCells } from "../shared/present/tables";
import type { NonlinearOutcome } from "./compute";
import type { Options } from "./declaration";

type Ranged = { estimate: number; ci: Interval };

/** How far x must go for a decay to halve, or a growth to double. Unbounded if the rate's interval reaches 0. */
function halfLifeOf({ estimate, ci }: Ranged): Ranged {
  const [slow, fast] = estimate > 0 ? ci : [-ci[1], -ci[0]];
  return { estimate: Math.LN2 / Math.abs(estimate), ci: [Math.LN2 / fast, slow > 0 ? Math.LN2 / slow : Infinity] };
}

export function sentence({ values, detail: { x, y, model, fit } }: NonlinearOutcome, options: Options, format: Format): Answer {
  const { parameters } = values;
  const [of, by] = [measureOf(y), measureOf(x)];
  const ranged = ({ estimate, ci }: Ranged, unit?: string): string => {
    const [middle, ends] = ratioCells(estimate, ci, format);
    return withUnit(middle, unit) + (fit.exact ? "" : ` (${format.level(options.confidence)} ${ends})`);
  };
  const level = ({ estimate }: Ranged): string => withUnit(format.number(estimate), of.unit);
  const TEXTS = {
    "michaelis-menten"([vmax, km]: Ranged[]): string {
      return `${of.label} levels off at a Vmax of ${ranged(vmax, of.unit)}, and is half of that where ${by.label} is ${ranged(km, by.unit)}, the Km.`;
    },
    "dose-response"([bottom, top, ec50, hill]: Ranged[]): string {
      const course = hill.estimate > 0 ? `rises from ${level(bottom)} to ${level(top)}` : `falls from ${level(top)} to ${level(bottom)}`;
      return `The EC50 is ${ranged(ec50, by.unit)}: at that ${by.label}, ${of.label} is half way as it ${course}.`;
    },
    decay([start, plateau, rate]: Ranged[]): string {
      const time = ranged(halfLifeOf(rate), x.type === "date" ? "days" : by.unit);
      return rate.estimate > 0
        ? `${of.label} ${start.estimate > plateau.estimate ? "falls" : "rises"} towards ${level(plateau)}, with a half-life${by.unit !== undefined || x.type === "date" ? "" : ` in ${by.label}`} of ${time}.`
        : `${of.label} does not level off: its distance from ${level(plateau)} doubles each time that ${by.label} increases by ${time}.`;
    },
  };
  const text =
    options.formula === undefined
      ? TEXTS[options.model](parameters)
      : `The formula fits ${of.label} best with ${list(
          parameters.map((each) => `${each.name} = ${ranged(each)}`),
          "and",
          4,
        )}.`;
  const each = parameters.map(({ name, estimate, ci }) => {
    const write = name === model.midpoint ? format.number : format.around(estimate, ci);
    return `${name} = ${write(estimate)}, ${format.apaInterval(options.confidence, ci, write)}`;
  });
  const apa = `The ${model.title} ${model.formula} was fitted to ${y.name} against ${x.name} by least squares (N = ${values.n}), R² = ${apaShare(values.r2)}; ${each.join("; ")}.`;
  return answer(text, apa);
}
