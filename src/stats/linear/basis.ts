import { powerOfTwo } from "../describe";
import { picked } from "../pilot";
import { add, multiply, type Pair, setEntry, type Vector, zeros } from "./double-double";

/** Indicator columns, stored as the one that is 1 in each row. −1 is none of them. */
export interface Indicators {
  slots: Int32Array;
  count: number;
}

/** A product of variables: one column, or one for each indicator. The empty product is the intercept, which must come first. */
export interface Effect {
  /** Indices of variables, ascending. A power repeats its index. */
  factors: number[];
  indicators?: Indicators;
}

export interface LinearModel {
  rows: number;
  variables: Float64Array[];
  effects: Effect[];
}

/** A variable as the solver takes it: (value − centre) / scale, where the scale is a power of two. */
export interface Scaled {
  values: Float64Array;
  centre: number;
  scale: number;
}

/**
 * The same model in centred and scaled variables, so that nothing depends on a column's units or offset.
 * Its columns are made a block of rows at a time, and never held whole.
 */
export interface Basis {
  rows: number;
  /** How many columns. */
  size: number;
  intercept: boolean;
  effects: { factors: Scaled[]; slots?: Int32Array; first: number; count: number }[];
  variables: Scaled[];
}

export function scaled(values: Float64Array, centred: boolean): Scaled {
  const origin = centred ? values[0] : 0;
  let reach = 0;
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    const deviation = values[i] - origin;
    total += deviation;
    if (Math.abs(deviation) > reach) reach = Math.abs(deviation);
  }
  return { values, centre: centred ? origin + total / values.length : 0, scale: powerOfTwo(reach) };
}

function indexOfEffect(effects: readonly Effect[], factors: readonly number[], indicators: Indicators | undefined): number {
  return effects.findIndex((other) => other.indicators === indicators && String(other.factors) === String(factors));
}

export function basisOf({ rows, variables: given, effects: listed }: LinearModel): Basis {
  // Moving a variable's origin leaves the model as it was only if each product's lower terms are in it too.
  const movable = (variable: number): boolean =>
    listed.every(
      ({ factors, indicators }) =>
        !factors.includes(variable) || indexOfEffect(listed, factors.toSpliced(factors.indexOf(variable), 1), indicators) >= 0,
    );
  const variables = given.map((values, variable) => scaled(values, movable(variable)));
  let size = 0;
  const effects = listed.map(({ factors, indicators }) => {
    const count = indicators?.count ?? 1;
    return { factors: factors.map((factor) => variables[factor]), slots: indicators?.slots, first: (size += count) - count, count };
  });
  return { rows, size, intercept: listed[0].factors.length === 0 && !listed[0].indicators, effects, variables };
}

/** The basis with an outcome, or a product of several, as its last column. */
export function withOutcome(basis: Basis, ...factors: Scaled[]): Basis {
  return { ...basis, size: basis.size + 1, effects: [...basis.effects, { factors, first: basis.size, count: 1 }] };
}

/** The same columns on just these rows. */
export function onRows(basis: Basis, rows: Int32Array): Basis {
  const variables = basis.variables.map((each) => ({ ...each, values: picked(each.values, rows, new Float64Array(rows.length)) }));
  const effects = basis.effects.map((effect) => ({
    ...effect,
    factors: effect.factors.map((factor) => variables[basis.variables.indexOf(factor)]),
    slots: effect.slots && picked(effect.slots, rows, new Int32Array(rows.length)),
  }));
  return { ...basis, rows: rows.length, effects, variables };
}

/** For each of the model's own coefficients, its weights on those of the basis, before the scales are undone. */
export function contrastsOf({ effects: listed }: LinearModel, { effects, variables, size }: Basis): Vector[] {
  const contrasts = Array.from({ length: size }, () => zeros(size, true));
  listed.forEach(({ factors, indicators }, index) => {
    // Multiplies out Π (variable − centre).
    let terms = new Map<string, Pair>([["", [1, 0]]]);
    for (const factor of factors) {
      const { centre, scale } = variables[factor];
      const next = new Map([...terms].map(([key, weight]) => [key === "" ? String(factor) : `${key},${factor}`, weight]));
      if (centre !== 0)
        for (const [key, weight] of terms) next.set(key, add(next.get(key) ?? [0, 0], multiply(weight, [-centre / scale, 0])));
      terms = next;
    }
    for (const [key, weight] of terms) {
      const { first, count } = effects[indexOfEffect(listed, key === "" ? [] : key.split(",").map(Number), indicators)];
      for (let slot = 0; slot < count; slot++) setEntry(contrasts[first + slot], effects[index].first + slot, weight);
    }
  });
  return contrasts;
}

/** One row that need not be in the data: a value for each variable, and each effect's indicator (0 where it has none). */
export interface Point {
  values: number[];
  slots: number[];
}

export function rowAt({ effects, variables, size }: Basis, { values, slots }: Point): Float64Array {
  const row = new Float64Array(size);
  effects.forEach(({ factors, first }, index) => {
    if (slots[index] < 0) return;
    row[first + slots[index]] = factors.reduce((product, of) => (product * (values[variables.indexOf(of)] - of.centre)) / of.scale, 1);
  });
  return row;
}

/** 1, x, x², … up to this degree. */
export function polynomial(x: Float64Array, degree: number): LinearModel {
  const effects = Array.from({ length: degree + 1 }, (_, power) => ({ factors: new Array<number>(power).fill(0) }));
  return { rows: x.length, variables: [x], effects };
}

/** Each variable as a column of its own. */
export function additive(variables: Float64Array[], intercept: boolean): LinearModel {
  const effects = variables.map((_, variable) => ({ factors: [variable] }));
  return { rows: variables[0].length, variables, effects: intercept ? [{ factors: [] }, ...effects] : effects };
}
