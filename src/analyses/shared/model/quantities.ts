import { Problem } from "../../../base/problem";
import { list, quote } from "../../../base/words";
import { table, type TableBlock } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import type { Interval } from "../../../stats/describe";
import { mixed, type Linear } from "../../../stats/linear/estimates";
import { differentiable } from "../../../table/formula/derivatives";
import { namesIn, parseFormula } from "../../../table/formula/syntax";

export interface Estimated {
  estimate: number;
  se: number;
  ci: Interval;
}

export interface Quantity extends Estimated {
  name: string;
  formula: string;
  /** A parameter in it is so uncertain that the formula is far from linear over its interval. */
  rough: boolean;
}

/** Functions of a model's parameters, each with its delta-method interval. */
export function quantitiesOf(
  formulas: Record<string, string>,
  parameters: ReadonlyMap<string, Linear>,
  estimated: (linear: Linear) => Estimated,
): Quantity[] {
  return Object.entries(formulas).map(([name, text]) => {
    const formula = parseFormula(text);
    const used = [...parameters].filter(([key]) => namesIn(formula.root).includes(key));
    const [x, value] = [new Float64Array(1), new Float64Array(1)];
    const gradient = used.map(() => new Float64Array(1));
    const evaluate = differentiable(
      formula,
      used.map(([key]) => key),
      { names: [], values: x },
      () => `Use ${list([...parameters.keys()], "or")}.`,
    );
    const at = used.map(([, { estimate }]) => estimate);
    evaluate(at, x, value, gradient);
    const [estimate, slopes] = [value[0], gradient.map(([slope]) => slope)];
    if (![estimate, ...slopes].every(Number.isFinite))
      throw new Problem(
        "undefined-value",
        `The quantity ${quote(name)} has no value, or no slope, at the fitted parameters. Check its formula.`,
      );
    const result = estimated({
      estimate,
      direction: mixed(
        [...parameters.values()][0],
        used.map(([, linear]) => linear),
        slopes,
      ),
    });
    const rough = used.some(([, linear], index) =>
      estimated(linear).ci.some((end) => {
        evaluate(at.with(index, end), x, value);
        return !(
          Math.abs(value[0] - estimate - slopes[index] * (end - at[index])) <=
          (result.ci[1] - result.ci[0]) / 4 + 1e-9 * Math.abs(estimate)
        );
      }),
    );
    return { name, formula: text, ...result, rough };
  });
}

export function quantitiesTable(quantities: readonly Quantity[] = [], confidence: number, format: Format): TableBlock | false {
  const rough = quantities.filter((quantity) => quantity.rough).map(({ name }) => quote(name));
  const note =
    rough.length > 0
      ? `Do not rely on the interval for ${list(rough)}: the formula bends too much over its parameters’ intervals.`
      : undefined;
  return (
    quantities.length > 0 &&
    table(
      ["Quantity", "Formula", "Estimate", format.level(confidence), "SE"],
      quantities.map(({ name, formula, estimate, ci, se }) => [name, formula, ...format.estimateCells(estimate, ci), format.number(se)]),
      { labelColumns: 2, note },
    )
  );
}
