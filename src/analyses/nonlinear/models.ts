import { Problem } from "../../base/problem";
import { quote, quoteList } from "../../base/words";
import type { Points } from "../../stats/nonlinear/marquardt";
import { decay, doseResponse, michaelisMenten, type Started } from "../../stats/nonlinear/standard-curves";
import { differentiable } from "../../table/formula/derivatives";
import { namesIn, parseFormula } from "../../table/formula/syntax";
import { rangeOf } from "../shared/model/predictors";
import type { Pairs } from "../shared/model/requirements";
import type { Options } from "./declaration";

export interface Model {
  /** To follow "the" in a sentence. */
  title: string;
  formula: string;
  names: string[];
  /** The parameter that the answer leads with. */
  leading: string;
  /** The value of x at which the curve is half way. Its interval is made on the log scale. */
  midpoint?: string;
  /** What the data must show for the parameters to be found. */
  needs?: string;
  /** The date from which the formula counts x, if not from 1970. */
  since?: number;
  begin(points: Points): Started;
  /** Throws if the curve has no value for some row at the start. */
  requireValues?(): void;
}

const STANDARD: Record<Options["model"], Model> = {
  "michaelis-menten": {
    title: "Michaelis-Menten curve",
    formula: "vmax * x / (km + x)",
    names: ["vmax", "km"],
    leading: "km",
    midpoint: "km",
    needs: "rise from zero and begin to level off",
    begin: michaelisMenten,
  },
  "dose-response": {
    title: "dose-response curve",
    formula: "bottom + (top - bottom) / (1 + (ec50 / x)^hill)",
    names: ["bottom", "top", "ec50", "hill"],
    leading: "ec50",
    midpoint: "ec50",
    needs: "level off at both ends, with some doses on the slope between",
    begin: doseResponse,
  },
  decay: {
    title: "decay curve",
    formula: "plateau + (start - plateau) * exp(-rate * x)",
    names: ["start", "plateau", "rate"],
    leading: "rate",
    needs: "bend gradually towards a plateau",
    begin: decay,
  },
};

function ownModel(text: string, start: Record<string, number>, { x, table }: Pairs): Model {
  const formula = parseFormula(text);
  const [names, used] = [Object.keys(start), namesIn(formula.root)];
  const unset = [...new Set(used)].filter((name) => ![...names, "x", x.name, "pi"].includes(name));
  if (unset.length > 0) {
    throw new Problem(
      "missing-option",
      `The formula has no value for ${quoteList(unset)}. Write the predictor as x, and give each parameter a starting value (start).`,
      { remedies: [{ label: "Start from 1", set: { start: { ...start, ...Object.fromEntries(unset.map((name) => [name, 1])) } } }] },
    );
  }
  const unused = names.filter((name) => !used.includes(name));
  if (unused.length > 0) {
    throw new Problem("bad-option", `There is a starting value for ${quoteList(unused)}, which the formula does not use. Remove it.`, {
      remedies: [{ label: "Remove it", set: { start: Object.fromEntries(Object.entries(start).filter(([name]) => used.includes(name))) } }],
    });
  }
  if (names.length === 0) throw new Problem("bad-option", "The formula has no parameter to fit. Write one in, as in a * x.");
  const curve = differentiable(formula, names, { names: ["x", x.name], values: x.values }, () => "");
  const requireValues = (): void => {
    const values = new Float64Array(table.rowCount);
    curve(Object.values(start), x.values, values);
    const row = values.findIndex((value) => !Number.isFinite(value));
    if (row < 0) return;
    throw new Problem(
      "undefined-value",
      `At the starting values the formula has no value on ${table.describe(row)}, where ${quote(x.name)} is ${x.values[row]}. Look for a logarithm of zero, a division by zero or an overflow, and change the starting values or leave the row out.`,
      { place: table.places[row] },
    );
  };
  return {
    title: "formula",
    formula: text,
    names,
    leading: names[0],
    begin: () => ({ curve, start: Object.values(start) }),
    requireValues,
  };
}

export function modelOf({ model, formula, start }: Options, pairs: Pairs): Model {
  if (formula !== undefined) return ownModel(formula, start ?? {}, pairs);
  if (start !== undefined) {
    throw new Problem("missing-option", "Starting values belong to a formula of your own. Write one (formula), or remove them.", {
      remedies: [{ label: "Remove them", set: { start: null } }],
    });
  }
  const { x, table } = pairs;
  if (model === "decay" && x.type === "date") {
    const [since] = rangeOf(x);
    return { ...STANDARD.decay, since, begin: (points) => decay(points, since) };
  }
  const row = model === "dose-response" ? x.values.findIndex((dose) => dose < 0) : -1;
  if (row < 0) return STANDARD[model];
  throw new Problem(
    "not-positive",
    `A dose cannot be negative, but ${quote(x.name)} is ${x.values[row]} on ${table.describe(row)}. If the column holds logarithms, derive the doses themselves, as 10^x.`,
    { place: table.places[row] },
  );
}
