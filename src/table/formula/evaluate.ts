import { rethrow } from "../../base/problem";
import { quote, suggest } from "../../base/words";
import { Dictionary } from "../column";
import { asLabels, labelFor } from "../labels";
import { classify, cleanCell } from "../read/cell";
import { ARITHMETIC, COLUMN_FUNCTIONS, COMPARISONS, FUNCTION_NAMES, LOGIC, round, ROW_FUNCTIONS } from "./functions";
import { type Formula, formulaProblem, type Node } from "./syntax";
import { combine, commonLength, constant, type Numbers, stride, type Texts, type Value } from "./value";

/** What the names in a formula mean. */
export interface Scope {
  names: readonly string[];
  lookUp(name: string): Value | undefined;
  /** `row` and `line`, where there are rows. */
  position?(kind: "row" | "line"): Numbers;
}

export class Evaluation {
  /** For rows where a step had no finite answer, that step: "log(0)". */
  readonly undefinedAt = new Map<number, string>();

  constructor(
    private readonly formula: Formula,
    private readonly scope: Scope,
  ) {}

  value(node: Node = this.formula.root): Value {
    switch (node.kind) {
      case "number":
        return constant(node.value);
      case "text":
        return { kind: "text", codes: Int32Array.of(0), labels: [cleanCell(node.value)] };
      case "name":
        return this.named(node, node.name);
      case "negate":
        return { kind: "number", values: this.numbers(node.args[0]).values.map((value) => 0 - value) };
      case "not":
        return { kind: "test", values: this.test(node.args[0]).map((value) => 1 - value) };
      case "in": {
        const subject = this.value(node.args[0]);
        const tests = node.args.slice(1).map((choice) => this.compare(choice, "==", subject, this.value(choice)));
        return { kind: "test", values: tests.reduce((any, next) => combine(any, next, LOGIC.or), Float64Array.of(0)) };
      }
      case "call":
        return this.call(node, node.name, node.args);
      case "binary": {
        const { operator, args } = node;
        if (operator in LOGIC) return { kind: "test", values: combine(this.test(args[0]), this.test(args[1]), LOGIC[operator]) };
        if (operator in COMPARISONS)
          return { kind: "test", values: this.compare(node, operator, this.value(args[0]), this.value(args[1])) };
        return this.arithmetic(operator, args);
      }
    }
  }

  numbers(node: Node = this.formula.root, value: Value = this.value(node)): Numbers {
    if (value.kind !== "text") return value;
    if (value.doubt) rethrow(value.doubt);
    const cell = node.kind === "text" ? classify(value.labels[0]) : undefined;
    if (cell?.kind === "date" && !(Math.abs(cell.dayFirst - cell.monthFirst) > 0))
      return constant(cell.dayFirst || cell.monthFirst || 0, "date");
    if (cell?.kind === "date") this.fail(node, "this date could have the day or the month first. Write it as year-month-day.");
    return this.fail(
      node,
      `numbers are needed here, but ${node.kind === "name" ? `${quote(node.name)} holds` : "this is"} text.`,
      "not-numeric",
    );
  }

  /** 1 for true, 0 for false and NaN for missing. */
  test(node: Node = this.formula.root): Float64Array {
    const value = this.value(node);
    if (value.kind === "text") {
      const truth = value.labels.map((label) => (/^(true|yes)$/i.test(label) ? 1 : /^(false|no)$/i.test(label) ? 0 : NaN));
      if (!truth.includes(NaN)) return Float64Array.from(value.codes, (code) => truth[code] ?? NaN);
    } else if (value.kind === "test" || value.values.every((item) => item === 0 || item === 1 || Number.isNaN(item))) {
      return value.values;
    }
    return this.fail(node, "a test that is true or false is needed here, such as age > 30.");
  }

  private fail(node: Node, message: string, code?: string): never {
    throw formulaProblem(this.formula.text, node.position, message, code);
  }

  private named(node: Node, name: string): Value {
    const value = this.scope.lookUp(name) ?? (name === "row" || name === "line" ? this.scope.position?.(name) : undefined);
    if (!value)
      this.fail(node, `there is no column ${quote(name)}. ${suggest(name, this.scope.names)} Text needs "quotes".`, "unknown-column");
    if (value.kind !== "text")
      value.column?.strays.rows.forEach((row, index) => this.undefinedAt.set(row, value.column?.strays.texts[index] ?? ""));
    return value;
  }

  private noteUndefined(result: Float64Array, inputs: Float64Array[], show: (...inputs: number[]) => string): void {
    for (let row = 0; row < result.length; row++) {
      if (Number.isFinite(result[row])) continue;
      const operands = inputs.map((input) => input[row * stride(input)]);
      if (operands.every(Number.isFinite)) this.undefinedAt.set(row, show(...operands.map((operand) => Number(operand.toPrecision(6)))));
    }
  }

  private arithmetic(operator: string, args: [Node, Node]): Numbers {
    const [a, b] = args.map((arg) => this.numbers(arg));
    const values = combine(a.values, b.values, ARITHMETIC[operator]);
    this.noteUndefined(values, [a.values, b.values], (left, right) => `${left} ${operator} ${right}`);
    const shiftedDate = (a.kind === "date") !== (b.kind === "date") && (operator === "+" || (operator === "-" && a.kind === "date"));
    return { kind: shiftedDate ? "date" : "number", values };
  }

  private compare(node: Node, operator: string, left: Value, right: Value): Float64Array {
    const holds = COMPARISONS[operator];
    const [nodeA, nodeB] = node.kind === "binary" ? node.args : [node, node];
    const ordered = operator !== "==" && operator !== "!=";
    const anyDate = left.kind === "date" || right.kind === "date";
    if (!ordered && !anyDate && (left.kind === "text" || right.kind === "text")) {
      const dictionary = new Dictionary();
      const [a, b] = [this.texts(nodeA, left, right), this.texts(nodeB, right, left)].map(({ codes, labels }) => {
        const recode = labels.map((label) => dictionary.codeOf(label));
        return Float64Array.from(codes, (code) => recode[code] ?? NaN);
      });
      return combine(a, b, (x, y) => (Number.isNaN(x - y) ? NaN : Number(holds(x - y))));
    }
    const [a, b] = [this.numbers(nodeA, left), this.numbers(nodeB, right)];
    if ((a.kind === "date") !== (b.kind === "date"))
      this.fail(node, 'a date can only be compared with a date. Write one in quotes, as in "2024-01-31".');
    return combine(a.values, b.values, (x, y) => (Number.isNaN(x) || Number.isNaN(y) ? NaN : Number(holds(x === y ? 0 : x - y))));
  }

  /** A value as labels, spelled as `other` spells its own. */
  private texts(node: Node, value: Value, other?: Value): Texts {
    if (value.kind !== "text") {
      const type = value.kind === "date" ? "date" : "number";
      const { codes, labels } = asLabels(value.column ?? { type, name: "", values: value.values, strays: { rows: [], texts: [] } });
      return { kind: "text", codes, labels };
    }
    // Text that may be numbers or dates in disguise cannot be compared until that is settled.
    if (value.doubt && value.doubt.code.startsWith("ambiguous") && other) rethrow(value.doubt);
    const column = other?.kind === "text" ? undefined : other?.column;
    return node.kind === "text" && column ? { ...value, labels: [labelFor(column, node.value)] } : value;
  }

  private choose(args: Node[]): Value {
    const test = this.test(args[0]);
    const [yes, no] = [this.value(args[1]), this.value(args[2])];
    const pick =
      (a: ArrayLike<number>, b: ArrayLike<number>, missing: number): ((_: unknown, row: number) => number) =>
      (_, row) => {
        const chosen = test[row * stride(test)];
        return chosen === 1 ? a[row * stride(a)] : chosen === 0 ? b[row * stride(b)] : missing;
      };
    if (yes.kind !== "text" && no.kind !== "text") {
      const length = commonLength([test, yes.values, no.values]);
      return { kind: yes.kind === no.kind ? yes.kind : "number", values: new Float64Array(length).map(pick(yes.values, no.values, NaN)) };
    }
    const dictionary = new Dictionary();
    const [a, b] = [this.texts(args[1], yes), this.texts(args[2], no)].map(({ codes, labels }) => {
      const recode = labels.map((label) => (label === "" ? -1 : dictionary.codeOf(label)));
      return codes.map((code) => recode[code] ?? -1);
    });
    return { kind: "text", codes: new Int32Array(commonLength([test, a, b])).map(pick(a, b, -1)), labels: dictionary.labels };
  }

  private call(node: Node, name: string, args: Node[]): Value {
    const takes = (fewest: number, most: number, example: string): void => {
      if (args.length < fewest || args.length > most) this.fail(node, `${name} is written as ${name}(${example}).`);
    };
    const [perRow, perColumn] = [ROW_FUNCTIONS.get(name), COLUMN_FUNCTIONS.get(name)];
    if (perRow) {
      takes(1, 1, "x");
      const input = this.numbers(args[0]).values;
      const values = input.map((value) => perRow(value));
      this.noteUndefined(values, [input], (value) => `${name}(${value})`);
      return { kind: "number", values };
    }
    if (perColumn) {
      takes(1, 1, "column");
      const { kind, values } = this.numbers(args[0]);
      return constant(perColumn(values.filter(Number.isFinite)) ?? NaN, kind === "date" && name !== "sd" ? "date" : "number");
    }
    if ((name === "row" || name === "line") && this.scope.position) {
      takes(0, 0, "");
      return this.scope.position(name);
    }
    switch (name) {
      case "round":
        takes(1, 2, "x, digits");
        return { kind: "number", values: combine(this.numbers(args[0]).values, args[1] ? this.numbers(args[1]).values : [0], round) };
      case "if":
        takes(3, 3, "test, a, b");
        return this.choose(args);
      case "isMissing": {
        takes(1, 1, "x");
        const value = this.value(args[0]);
        return {
          kind: "test",
          values:
            value.kind === "text"
              ? Float64Array.from(value.codes, (code) => Number(code < 0))
              : value.values.map((item) => Number(Number.isNaN(item))),
        };
      }
      case "rowMean": {
        takes(1, Infinity, "a, b, …");
        const sums = args.map((arg) => this.numbers(arg).values).reduce((sum, next) => combine(sum, next, ARITHMETIC["+"]));
        return { kind: "number", values: sums.map((sum) => sum / args.length) };
      }
      default:
        return this.fail(
          node,
          `there is no function ${quote(name)}. ${suggest(name, FUNCTION_NAMES)} A column name with brackets needs backticks.`,
        );
    }
  }
}
