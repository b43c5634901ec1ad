import { quote } from "../../base/words";
import { Evaluation } from "./evaluate";
import { ARITHMETIC, COLUMN_FUNCTIONS, COMPARISONS, LOGIC, ROW_FUNCTIONS } from "./functions";
import { type Formula, formulaProblem, type Node } from "./syntax";
import { constant } from "./value";

const BLOCK_ROWS = 512;

/** A derivative by one argument: a constant, one of the first two arguments or the result, or a function of those three. */
type Slope = number | "a" | "b" | "result" | ((a: number, b: number, result: number) => number);
type Rule = { name: string; value: (a: number, b: number, c: number) => number; slopes: Slope[] };

const power = (a: number, b: number): number => (b === 2 ? a * a : b === 1 ? a : ARITHMETIC["^"](a, b));
const scratch = new Float64Array(BLOCK_ROWS);

const SLOPES: Record<string, Rule["slopes"]> = {
  "+": [1, 1],
  "-": [1, -1],
  "*": ["b", "a"],
  "/": [(_, b) => 1 / b, (_, b, result) => -result / b],
  "^": [(a, b) => b * power(a, b - 1), (a, _, result) => (result === 0 ? 0 : result * Math.log(a))],
  negate: [-1],
  if: [0, (test) => test, (test) => 1 - test],
  log: [(a) => 1 / a],
  log10: [(a) => Math.LOG10E / a],
  log2: [(a) => Math.LOG2E / a],
  exp: ["result"],
  sqrt: [(_, __, result) => 0.5 / result],
  abs: [Math.sign],
  sin: [Math.cos],
  cos: [(a) => -Math.sin(a)],
  atan: [(a) => 1 / (1 + a * a)],
};

const VALUES = new Map<string, Rule["value"]>([
  ...Object.entries(ARITHMETIC),
  ...Object.entries(LOGIC),
  ...Object.entries(COMPARISONS).map(([name, holds]): [string, Rule["value"]] => [name, (a, b) => Number(holds(a - b))]),
  ...[...ROW_FUNCTIONS].filter(([name]) => name in SLOPES),
  ["^", power],
  ["negate", (a) => -a],
  ["not", (a) => 1 - a],
  ["if", (test, yes, no) => (test ? yes : no)],
]);

/** One node of the formula on a block of rows. */
interface Step {
  values: Float64Array;
  /** The derivative of the whole formula by this node. Only nodes that depend on a parameter have one. */
  adjoint?: Float64Array;
  rule?: Rule;
  args: Step[];
}

// The commonest operations have loops of their own, which spares a call for each row.
function forward({ values, args }: Step, { name, value }: Rule, length: number): void {
  const [a, b = a, c = a] = args.map((arg) => arg.values);
  if (name === "+") for (let i = 0; i < length; i++) values[i] = a[i] + b[i];
  else if (name === "-") for (let i = 0; i < length; i++) values[i] = a[i] - b[i];
  else if (name === "*") for (let i = 0; i < length; i++) values[i] = a[i] * b[i];
  else if (name === "/") for (let i = 0; i < length; i++) values[i] = a[i] / b[i];
  else if (name === "negate") for (let i = 0; i < length; i++) values[i] = -a[i];
  else if (name === "exp") for (let i = 0; i < length; i++) values[i] = Math.exp(a[i]);
  else for (let i = 0; i < length; i++) values[i] = value(a[i], b[i], c[i]);
}

/** Zero outweighs infinity here, which gives the limit at a dose of 0. */
function addChained(inner: Float64Array, local: Float64Array, adjoint: Float64Array, length: number): void {
  for (let i = 0; i < length; i++) if (local[i] !== 0 && adjoint[i] !== 0) inner[i] += local[i] * adjoint[i];
}

function backward({ values, args }: Step, { slopes }: Rule, adjoint: Float64Array, length: number): void {
  const [a, b = a] = args.map((arg) => arg.values);
  for (const [index, { adjoint: inner }] of args.entries()) {
    const slope = slopes[index];
    if (!inner || !slope) continue;
    if (typeof slope === "number") for (let i = 0; i < length; i++) inner[i] += slope * adjoint[i];
    else if (typeof slope === "string") addChained(inner, { a, b, result: values }[slope], adjoint, length);
    else {
      for (let i = 0; i < length; i++) scratch[i] = slope(a[i], b[i], values[i]);
      addChained(inner, scratch, adjoint, length);
    }
  }
}

/** Writes a formula's value at each x, and on request its derivative by each parameter. */
export type Differentiable = (parameters: ArrayLike<number>, x: Float64Array, values: Float64Array, gradient?: Float64Array[]) => void;

/**
 * Exact derivatives by reverse accumulation. Every name must be a parameter, `pi`, or one of the variable's `names`.
 * `mean(x)` and its like are taken over the variable's `values`. `advice` follows the complaint about any other name.
 */
export function differentiable(
  formula: Formula,
  parameters: readonly string[],
  variable: { names: readonly string[]; values: Float64Array },
  advice: (name: string) => string,
): Differentiable {
  const buffer = (): Float64Array => new Float64Array(BLOCK_ROWS);
  const leaves = parameters.map((): Step & { adjoint: Float64Array } => ({ values: buffer(), adjoint: buffer(), args: [] }));
  const input: Step = { values: buffer(), args: [] };
  const tape: (Step & { rule: Rule })[] = [];
  const evaluation = (values: Float64Array): Evaluation =>
    new Evaluation(formula, {
      names: [],
      lookUp: (name) => (variable.names.includes(name) ? { kind: "number", values } : constant(Math.PI)),
    });
  const fixed = (value: number): Step => ({ values: buffer().fill(value), args: [] });

  function stepOf(node: Node): Step {
    const fail = (message: string): never => {
      throw formulaProblem(formula.text, node.position, message);
    };
    if (node.kind === "number") return fixed(node.value);
    if (node.kind === "text") return fail("a number is needed here, but this is text.");
    if (node.kind === "name") {
      if (parameters.includes(node.name)) return leaves[parameters.indexOf(node.name)];
      if (variable.names.includes(node.name)) return input;
      return node.name === "pi" ? fixed(Math.PI) : fail(`${quote(node.name)} has no value. ${advice(node.name)}`);
    }
    const args = node.args.map(stepOf);
    const varies = args.some(({ adjoint }) => adjoint);
    // This finds unknown functions and wrong numbers of arguments.
    evaluation(variable.values.subarray(0, 1)).numbers(node);
    const name = node.kind === "binary" ? node.operator : node.kind === "call" ? node.name : node.kind;
    if (COLUMN_FUNCTIONS.has(name) && !varies) return fixed(evaluation(variable.values).numbers(node).values[0]);
    const value = VALUES.get(name) ?? fail(`${quote(name)} has no derivative, so it cannot be used here.`);
    const step = { values: buffer(), adjoint: varies ? buffer() : undefined, rule: { name, value, slopes: SLOPES[name] ?? [] }, args };
    tape.push(step);
    return step;
  }

  const root = stepOf(formula.root);
  const backwards = tape.toReversed();
  return (at, x, values, gradient) => {
    leaves.forEach((leaf, index) => leaf.values.fill(at[index]));
    for (let start = 0; start < x.length; start += BLOCK_ROWS) {
      const length = Math.min(BLOCK_ROWS, x.length - start);
      input.values.set(x.subarray(start, start + length));
      for (const step of tape) forward(step, step.rule, length);
      values.set(root.values.subarray(0, length), start);
      if (!gradient) continue;
      for (const { adjoint } of [...leaves, ...tape]) adjoint?.fill(0, 0, length);
      root.adjoint?.fill(1, 0, length);
      for (const step of backwards) if (step.adjoint) backward(step, step.rule, step.adjoint, length);
      leaves.forEach(({ adjoint }, index) => gradient[index].set(adjoint.subarray(0, length), start));
    }
  };
}
