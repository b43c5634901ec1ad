import { Problem } from "../base/problem";
import { quote } from "../base/words";
import type { Control, Field } from "../report/form";

const PLAIN: Control = { kind: "text" };

export function flagName(option: string): string {
  return option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function wrongCall(message: string): Problem {
  return new Problem("wrong-call", message);
}

function numberFrom(text: string, flag: string): number {
  const value = Number(text);
  if (text.trim() === "" || !Number.isFinite(value)) throw wrongCall(`--${flag} needs a number, not ${quote(text)}.`);
  return value;
}

function pairFrom(text: string, flag: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1) throw wrongCall(`--${flag} needs NAME=VALUE, or JSON, not ${quote(text)}.`);
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

/** "a=1,b=2". A comma inside brackets or quotes, or not followed by a name and "=", belongs to the value. */
function pairsFrom(text: string, flag: string): [string, string][] {
  const bare = text.replace(/"[^"]*"|`[^`]*`/g, (quoted) => "_".repeat(quoted.length));
  const pairs: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < bare.length; at++) {
    depth += Number(bare[at] === "(") - Number(bare[at] === ")");
    if (bare[at] !== "," || depth > 0 || !/^(?:[^,=(]|\([^=)]*\))*=/.test(bare.slice(at + 1))) continue;
    pairs.push(text.slice(start, at));
    start = at + 1;
  }
  return [...pairs, text.slice(start)].map((pair) => pairFrom(pair, flag));
}

function jsonFrom(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isSequence({ kind }: Control): boolean {
  return kind === "tuple" || kind === "list";
}

function isMap({ kind }: Control): boolean {
  return kind === "object" || kind === "record" || kind === "point";
}

function valueFrom(control: Control, text: string, flag: string): unknown {
  if ((isSequence(control) && /^\s*\[/.test(text)) || (isMap(control) && /^\s*(?:\{|\[\s*\{)/.test(text))) {
    const value = jsonFrom(text);
    if (value === undefined) throw wrongCall(`--${flag} has JSON that cannot be read: ${quote(text)}.`);
    return value;
  }

  switch (control.kind) {
    case "column":
      return control.orNumber && /^\d+$/.test(text) ? Number(text) : text;
    case "number":
      return control.orDateOf && Number.isNaN(Number(text)) ? text : numberFrom(text, flag);
    case "list":
      return text.split(",").map((part) => valueFrom(control.item, part, flag));
    case "tuple":
      return text.split(",").map((part, index) => valueFrom(control.items[index]?.control ?? PLAIN, part, flag));
    case "object":
      return Object.fromEntries(
        pairsFrom(text, flag).map(([key, part]) => [
          key,
          valueFrom(control.fields.find(({ name }) => name === key)?.control ?? PLAIN, part, flag),
        ]),
      );
    case "record":
      return joined(pairsFrom(text, flag).map(([key, part]) => ({ [key]: valueFrom(control.value, part, flag) })));
    case "point":
      return Object.fromEntries(pairsFrom(text, flag));
    default:
      return text;
  }
}

/** One item, or a whole list as JSON. "[1,2]" is still one pair where pairs are wanted, and one label where labels are. */
function itemsFrom(item: Control, text: string, flag: string): unknown[] {
  const whole = jsonFrom(text);
  const wanted = isSequence(item) || isMap(item) ? "object" : item.kind === "number" ? "number" : "string";
  return Array.isArray(whole) && whole.length > 0 && whole.every((each) => typeof each === wanted) ? whole : [valueFrom(item, text, flag)];
}

/** Later entries win, but two maps under one name are joined. */
function joined(maps: unknown[]): unknown {
  const isPlain = (value: unknown): value is object => typeof value === "object" && value !== null && !Array.isArray(value);
  if (!maps.every(isPlain)) return maps.at(-1);
  const values = new Map<string, unknown[]>();
  for (const [name, value] of maps.flatMap((map) => Object.entries(map))) values.set(name, [...(values.get(name) ?? []), value]);
  return Object.fromEntries([...values].map(([name, each]) => [name, joined(each)]));
}

/** An option's value from each use of its flag. Repeating a flag builds a list, a pair or a map. */
export function optionFrom({ name, control }: Field, texts: string[]): unknown {
  const flag = flagName(name);
  if (control.kind === "flag") return texts.at(-1) !== "false";
  if (control.kind === "list") return texts.flatMap((text) => itemsFrom(control.item, text, flag));
  if (control.kind === "tuple") return valueFrom(control, texts.join(","), flag);
  if (control.kind === "record" || control.kind === "object") return joined(texts.map((text) => valueFrom(control, text, flag)));
  if (texts.length > 1) throw wrongCall(`--${flag} takes one value, but was given ${texts.length}.`);
  return valueFrom(control, texts[0], flag);
}

/** How a flag's value is written, for the help. */
export function placeholder(control: Control): string {
  switch (control.kind) {
    case "flag":
      return "";
    case "choice":
      return control.choices.map(({ value }) => value).join("|");
    case "list":
      return `${placeholder(control.item)} …`;
    case "tuple":
      return control.items.map(({ title }) => title.toUpperCase()).join(",");
    case "object":
      return control.fields.map(({ name }) => `${name}=${name.toUpperCase()}`).join(",");
    case "record":
      return control.value.kind === "record" ? "NAME=OLD=NEW" : "NAME=VALUE";
    case "point":
      return "NAME=VALUE";
    default:
      return control.kind.toUpperCase();
  }
}
