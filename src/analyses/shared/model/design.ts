import { Problem } from "../../../base/problem";
import { count, quote, suggest } from "../../../base/words";
import type { Indicators, LinearModel } from "../../../stats/linear/basis";
import type { Column } from "../../../table/column";
import { findName, type Table } from "../../../table/table";
import type { Label } from "../options/common";
import { type Category, MAX_TERMS, type Numeric, type Predictor, predictorColumn, predictorOf } from "./predictors";

export interface DesignOptions {
  x: string[];
  degree?: number;
  interactions?: [string, string][];
  intercept?: boolean;
  reference?: Record<string, Label>;
}

/** A category in an effect. It has a column for each level from `from`: 1 where the reference is accounted for elsewhere, or else 0. */
interface Coding {
  category: Category;
  from: number;
}

/** A predictor, a power of one, an interaction, or with no predictors the intercept. */
export interface DesignEffect {
  name: string;
  predictors: Predictor[];
  codings: Coding[];
}

/** One column of the design, and so one coefficient. */
export interface Term {
  name: string;
  effect: DesignEffect;
  /** The level that it stands for, for each of the effect's codings. */
  levels: string[];
}

export interface Design {
  predictors: Predictor[];
  effects: DesignEffect[];
  /** In R's order. */
  terms: Term[];
  intercept: boolean;
  model: LinearModel;
}

export function powerName(name: string, power: number): string {
  return power === 1 ? name : name + [...String(power)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
}

/** The columns that a design needs, none of which may be the outcome. */
export function designColumns(table: Table, outcome: Column, { x, interactions = [] }: DesignOptions): Column[] {
  const columns = [...new Set([...x, ...interactions.flat()].map((name) => predictorColumn(table, name)))];
  if (columns.some(({ name }) => name === outcome.name))
    throw new Problem("bad-option", `${quote(outcome.name)} is both the outcome and a predictor. Remove it from the predictors.`);
  return columns;
}

/** The predictors of each effect after the intercept. */
function productsOf(
  { x, degree = 1, interactions = [] }: DesignOptions,
  named: (name: string) => Predictor,
  all: Predictor[],
): Predictor[][] {
  const main = [...new Set(x.map(named))];
  if (degree > 1 && (main.length > 1 || main[0].levels)) {
    throw new Problem(
      "bad-option",
      "A polynomial needs exactly one predictor, and a numeric one. With others, derive its powers as columns.",
      {
        remedies: [{ label: "Fit no polynomial", set: { degree: null } }],
      },
    );
  }
  const pairs = interactions.map((names) => all.filter((predictor) => names.map(named).includes(predictor)));
  const single = pairs.find((pair) => pair.length < 2);
  if (single)
    throw new Problem(
      "bad-option",
      `An interaction needs two different columns, but has ${quote(single[0].name)} twice. For its square, set the degree to 2.`,
    );
  return [
    ...main.map((predictor) => [predictor]),
    ...Array.from({ length: degree - 1 }, (_, index) => new Array<Predictor>(index + 2).fill(main[0])),
    ...pairs.filter((pair, index) => pairs.findIndex(([a, b]) => a === pair[0] && b === pair[1]) === index),
  ];
}

/** As in R, a category drops its reference where an earlier effect holds the rest of this one (Chambers and Hastie 1992). */
function effectsOf(products: Predictor[][], intercept: boolean): DesignEffect[] {
  let spansConstant = intercept;
  const effects = products.map((predictors, index) => {
    const codings = predictors.flatMap((category) => {
      if (!category.levels) return [];
      const covered = predictors.every(
        (other) => other === category || products.slice(0, index).some((earlier) => earlier.includes(other)),
      );
      const from = Number(covered && spansConstant);
      spansConstant = true;
      return [{ category, from }];
    });
    const isPower = predictors.every((predictor) => predictor === predictors[0]);
    return {
      name: isPower ? powerName(predictors[0].name, predictors.length) : predictors.map(({ name }) => name).join(" × "),
      predictors,
      codings,
    };
  });
  return intercept ? [{ name: "Intercept", predictors: [], codings: [] }, ...effects] : effects;
}

function widthOf(codings: readonly Coding[]): number {
  return codings.reduce((width, { category, from }) => width * (category.levels.length - from), 1);
}

function termsOf(effect: DesignEffect): Term[] {
  const { codings, predictors } = effect;
  const combinations = codings.reduce<string[][]>(
    (earlier, { category, from }) => category.levels.slice(from).flatMap((level) => earlier.map((levels) => [...levels, level])),
    [[]],
  );
  return combinations.map((levels) => {
    const parts = predictors.map((each) =>
      each.levels ? `${each.name}: ${levels[codings.findIndex(({ category }) => category === each)]}` : each.name,
    );
    return { name: codings.length === 0 ? effect.name : parts.join(" × "), effect, levels };
  });
}

/** Which of an effect's columns a row belongs to, the first category varying fastest, or −1. */
export function slotOf(codings: readonly Coding[], indexOf: (category: Category) => number): number {
  let slot = 0;
  for (let at = codings.length - 1; at >= 0; at--) {
    const { category, from } = codings[at];
    const index = indexOf(category) - from;
    if (index < 0) return -1;
    slot = slot * (category.levels.length - from) + index;
  }
  return slot;
}

function modelOf(predictors: readonly Predictor[], effects: readonly DesignEffect[], rows: number): LinearModel {
  const numeric: Predictor[] = predictors.filter(({ levels }) => !levels);
  // Effects on the same indicators must share them, which is how the solver sees that one lies within another.
  const made = new Map<string, Indicators>();
  const indicatorsOf = (codings: Coding[]): Indicators => {
    const key = String(codings.map(({ category, from }) => [predictors.indexOf(category), from]));
    if (!made.has(key)) {
      const slots = new Int32Array(rows);
      let row = 0;
      for (const indexOf = ({ indices }: Category): number => indices[row]; row < rows; row++) slots[row] = slotOf(codings, indexOf);
      made.set(key, { slots, count: widthOf(codings) });
    }
    return made.get(key) as Indicators;
  };
  return {
    rows,
    variables: (numeric as Numeric[]).map(({ column }) => column.values),
    effects: effects.map(({ predictors: own, codings }) => ({
      factors: own.filter(({ levels }) => !levels).map((predictor) => numeric.indexOf(predictor)),
      indicators: codings.length > 0 ? indicatorsOf(codings) : undefined,
    })),
  };
}

/** The values given for each of these names, however their keys are spelled. */
export function byName(given: Record<string, Label>, names: string[], owner: string): Map<string | undefined, Label> {
  const extra = Object.keys(given).find((key) => findName(names, key) === undefined);
  if (extra !== undefined)
    throw new Problem("unknown-column", `${owner} gives ${quote(extra)}, which is not a predictor. ${suggest(extra, names)}`);
  return new Map(Object.entries(given).map(([key, value]) => [findName(names, key), value]));
}

/** The table must have no missing values in the `designColumns`. */
export function designOf(table: Table, options: DesignOptions): Design {
  const { x, interactions = [], intercept = true, reference = {} } = options;
  const names = [...new Set([...x, ...interactions.flat()].map((name) => table.column(name).name))];
  const references = byName(reference, names, "A reference level");
  const predictors = names.map((name) => predictorOf(table, name, references.get(name)));
  const named = (name: string): Predictor => predictors[names.indexOf(table.column(name).name)];
  const effects = effectsOf(productsOf(options, named, predictors), intercept);
  const size = effects.reduce((total, { codings }) => total + widthOf(codings), 0);
  if (size > MAX_TERMS) {
    throw new Problem(
      "too-many-levels",
      `This model has ${count(size)} coefficients, and the limit is ${count(MAX_TERMS)}. Remove a category with many levels, or its interactions.`,
    );
  }
  return { predictors, effects, terms: effects.flatMap(termsOf), intercept, model: modelOf(predictors, effects, table.rowCount) };
}
