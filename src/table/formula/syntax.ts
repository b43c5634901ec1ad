import { KEYWORDS } from "../../base/formula-names";
import { Problem } from "../../base/problem";
import { quote } from "../../base/words";
import { MAX_FORMULA_DEPTH } from "../limits";

export type Operator = "+" | "-" | "*" | "/" | "^" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "and" | "or";

/** `position` is the offset in the formula at which an error about the node points. */
export type Node = { position: number; depth: number } & (
  | { kind: "number"; value: number }
  | { kind: "text"; value: string }
  | { kind: "name"; name: string }
  | { kind: "negate" | "not"; args: [Node] }
  | { kind: "binary"; operator: Operator; args: [Node, Node] }
  /** The value, then the choices. */
  | { kind: "in"; args: Node[] }
  | { kind: "call"; name: string; args: Node[] }
);

export interface Formula {
  text: string;
  root: Node;
}

interface Token {
  kind: "number" | "text" | "name" | "quoted-name" | "symbol" | "end";
  text: string;
  position: number;
}

const TOKEN =
  /(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|(?<name>[\p{L}_][\p{L}\p{M}\p{N}_.]*)|`(?<quoted>(?:[^`]|``)*)`|(?<text>"(?:[^"]|"")*"|'[^']*'|“[^”]*”)|(?<symbol>\*\*|&&|\|\||[=!<>]=|[-−+*/^=<>!(),])/uy;
const SYNONYMS = new Map(Object.entries({ "=": "==", "**": "^", "&&": "and", "||": "or", "!": "not", "−": "-" }));
const COMPARISON = 4;
const SIGN = 7;
const PRECEDENCE = new Map(
  Object.entries({
    or: 1,
    and: 2,
    "==": 4,
    "!=": 4,
    "<": 4,
    "<=": 4,
    ">": 4,
    ">=": 4,
    in: 4,
    not: 4,
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "^": 8,
  }),
);

export function formulaProblem(text: string, position: number, message: string, code: string = "formula"): Problem {
  return new Problem(code, `In the formula ${quote(text)}, at character ${position + 1}: ${message}`, { formula: { text, position } });
}

function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (let position = 0; position < text.length;) {
    if (/\s/.test(text[position])) {
      position++;
      continue;
    }
    TOKEN.lastIndex = position;
    const groups = TOKEN.exec(text)?.groups;
    if (!groups) {
      const unclosed = "`\"'“".includes(text[position]);
      throw formulaProblem(
        text,
        position,
        unclosed
          ? `this ${text[position]} is never closed.`
          : `${quote(text[position])} has no meaning here. Put a column name that contains it in backticks.`,
      );
    }
    const { number, name, quoted, symbol } = groups;
    if (number) tokens.push({ kind: "number", text: number, position });
    else if (name && KEYWORDS.has(name.toLowerCase())) tokens.push({ kind: "symbol", text: name.toLowerCase(), position });
    else if (name) tokens.push({ kind: "name", text: name, position });
    else if (symbol) tokens.push({ kind: "symbol", text: SYNONYMS.get(symbol) ?? symbol, position });
    else if (groups.text) tokens.push({ kind: "text", text: groups.text.slice(1, -1).replaceAll('""', '"'), position });
    else tokens.push({ kind: "quoted-name", text: quoted.replaceAll("``", "`"), position });
    position = TOKEN.lastIndex;
  }
  return [...tokens, { kind: "end", text: "", position: text.length }];
}

/** Precedence climbing. */
export function parseFormula(text: string): Formula {
  const tokens = tokenize(text);
  let at = 0;
  let nesting = 0;

  const fail = (message: string, token: Token = tokens[at]): never => {
    throw formulaProblem(text, token.position, message);
  };
  const tooDeep = (token: Token): never =>
    fail(`it is nested more than ${MAX_FORMULA_DEPTH} deep. Derive a part of it as a column first.`, token);
  const sees = (symbol: string): boolean => tokens[at].kind === "symbol" && tokens[at].text === symbol;
  const accept = (symbol: string): boolean => sees(symbol) && ++at > 0;
  const over = <Args extends Node[]>(token: Token, args: Args): { position: number; depth: number; args: Args } => {
    const depth = args.reduce((deepest, arg) => Math.max(deepest, arg.depth), 0) + 1;
    return depth > MAX_FORMULA_DEPTH ? tooDeep(token) : { position: token.position, depth, args };
  };

  function list(): Node[] {
    if (!accept("(")) fail("a list in parentheses should come here.");
    const items = sees(")") ? [] : [expression(0)];
    while (accept(",")) items.push(expression(0));
    if (!accept(")")) fail("a comma or a closing parenthesis should come here.");
    return items;
  }

  function operand(): Node {
    const token = tokens[at];
    const leaf = { position: token.position, depth: 0 };
    if (accept("-")) return { kind: "negate", ...over<[Node]>(token, [expression(SIGN)]) };
    if (accept("+")) return expression(SIGN);
    if (accept("not")) return { kind: "not", ...over<[Node]>(token, [expression(COMPARISON)]) };
    if (accept("(")) {
      const inner = expression(0);
      return accept(")") ? inner : fail("a closing parenthesis should come here. A column name with spaces or brackets needs backticks.");
    }
    if (token.kind === "end" || token.kind === "symbol") fail("a number, a column or text in quotes should come here.");
    at++;
    if (token.kind === "number") return { kind: "number", value: Number(token.text), ...leaf };
    if (token.kind === "text") return { kind: "text", value: token.text, ...leaf };
    if (token.kind === "name" && sees("(")) return { kind: "call", name: token.text, ...over(token, list()) };
    return { kind: "name", name: token.text, ...leaf };
  }

  function expression(lowest: number): Node {
    if (++nesting > MAX_FORMULA_DEPTH) tooDeep(tokens[at]);
    let left = operand();
    for (let compared = false; ;) {
      const token = tokens[at];
      const precedence = token.kind === "symbol" ? PRECEDENCE.get(token.text) : undefined;
      if (precedence === undefined || precedence < lowest) break;
      if (compared && precedence === COMPARISON) fail("comparisons cannot be chained. Join them with “and”.");
      compared = precedence === COMPARISON;
      at++;
      if (token.text === "in" || token.text === "not") {
        if (token.text === "not" && !accept("in")) fail("“in” should follow “not” here.");
        left = { kind: "in", ...over(token, [left, ...list()]) };
        if (token.text === "not") left = { kind: "not", ...over<[Node]>(token, [left]) };
      } else {
        const right = expression(token.text === "^" ? SIGN : precedence + 1);
        left = { kind: "binary", operator: token.text as Operator, ...over<[Node, Node]>(token, [left, right]) };
      }
    }
    nesting--;
    return left;
  }

  const root = expression(0);
  if (tokens[at].kind !== "end") fail("an operator should come here. A column name with spaces needs backticks, as in `Mass (kg)`.");
  return { text, root };
}

export function namesIn(node: Node): string[] {
  if (node.kind === "name") return [node.name];
  return "args" in node ? node.args.flatMap(namesIn) : [];
}
