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

/** "a=1,b=2". A comma that is not followed by a name and "=" belongs to the value. */
function pairsFrom(text: string, flag: string): [string, string][] {
  return text.split(/,(?=[^,=()]*(?:\([^=]*\))?[^,=]*=)/).map((pair) => {
    const at = pair.indexOf("=");
    if (at < 1) throw wrongCall(`--${flag} needs NAME=VALUE, or JSON, not ${quote(text)}.`);
    return [pair.slice(0, at).trim(), pair.slice(at + 1).trim()];
  });
}

function valueFrom(control: Control, text: string, flag: string): unknown {
  const structured = ["tuple", "object", "record", "point", "list"].includes(control.kind);
  if (structured && /^\s*[[{]/.test(text)) {
    try {
      return JSON.parse(text);
    } catch {
      throw wrongCall(`--${flag} has JSON that cannot be read: ${quote(text)}.`);
    }
  }

  switch (control.kind) {
    case "column":
      return control.orNumber && /^\d+$/.test(text) ? Number(text) : text;
    case "number":
      return numberFrom(text, flag);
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
      return Object.fromEntries(pairsFrom(text, flag).map(([key, part]) => [key, valueFrom(control.value, part, flag)]));
    case "point":
      return Object.fromEntries(pairsFrom(text, flag));
    default:
      return text;
  }
}

/** An option's value from each use of its flag. Repeating a flag builds a list, a pair or a map. */
export function optionFrom({ name, control }: Field, texts: string[]): unknown {
  const flag = flagName(name);
  if (control.kind === "flag") return texts.at(-1) !== "false";
  if (control.kind === "list") return texts.map((text) => valueFrom(control.item, text, flag));
  if (control.kind === "tuple") return valueFrom(control, texts.join(","), flag);
  if (control.kind === "record" || control.kind === "object")
    return Object.assign({}, ...texts.map((text) => valueFrom(control, text, flag)));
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
      return `${placeholder(control.item)}…`;
    case "tuple":
      return control.items.map(({ title }) => title.toUpperCase()).join(",");
    case "object":
      return control.fields.map(({ name }) => `${name}=…`).join(",");
    case "record":
    case "point":
      return "NAME=VALUE";
    default:
      return control.kind.toUpperCase();
  }
}
