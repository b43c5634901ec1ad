import type * as z from "zod/mini";
import { Problem } from "../../../base/problem";
import { count, quote, quoteList, suggest } from "../../../base/words";
import { type Control, type Field, inShapeOf, type Options } from "../../../report/form";
import { fieldsOf } from "./fields";

const EXPECTED: Record<string, string> = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], root);
}

/** The names allowed in the object at this path. */
function namesAt(fields: Field[], path: readonly PropertyKey[]): string[] {
  const inner = path.reduce<Control | undefined>(
    (control, key) =>
      control?.kind === "list"
        ? control.item
        : control?.kind === "record"
          ? control.value
          : control?.kind === "object"
            ? control.fields.find(({ name }) => name === key)?.control
            : undefined,
    { kind: "object", fields },
  );
  return inner?.kind === "object" ? inner.fields.map(({ name }) => name) : [];
}

function requirement(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be ${quoteList(issue.values.map(String), "or")}`;
    case "too_small":
    case "too_big": {
      const [bound, words] = issue.code === "too_small" ? [issue.minimum, ["at least", "above"]] : [issue.maximum, ["at most", "below"]];
      const sized = issue.origin === "array" || issue.origin === "string";
      return sized
        ? `must have ${words[0]} ${bound} ${issue.origin === "array" ? "item" : "character"}${bound === 1 ? "" : "s"}`
        : `must be ${words[issue.inclusive === false ? 1 : 0]} ${Number.isInteger(bound) ? count(Number(bound)) : bound}`;
    }
    case "custom":
      return issue.message;
    default:
      return "has the wrong form";
  }
}

function explain(issue: z.core.$ZodIssue, given: unknown, fields: Field[], owner: string): Problem {
  if (issue.code === "unrecognized_keys") {
    const [key] = issue.keys;
    return new Problem(
      "unknown-option",
      `${owner} has no option ${quote([...issue.path, key].join("."))}. ${suggest(key, namesAt(fields, issue.path))}`,
    );
  }
  const name = quote(issue.path.join("."));
  const value = valueAt(given, issue.path);
  if (issue.path.length === 0) return new Problem("bad-option", `${owner} ${requirement(issue)}.`);
  if (value === undefined || value === null || (Array.isArray(value) && value.length === 0)) {
    const title = fields.find((field) => field.name === issue.path[0])?.title;
    return new Problem("missing-option", `${owner} needs a value for ${title ? `${title} (${name})` : name}.`);
  }
  return new Problem("bad-option", `The option ${name} ${requirement(issue)}, but it is ${JSON.stringify(value).slice(0, 60)}.`);
}

/** Checks options and fills in their defaults. `owner` starts a sentence: "The t-test". */
export function parseOptions<Schema extends z.ZodMiniObject>(schema: Schema, given: Options, owner: string): z.output<Schema> {
  const fields = fieldsOf(schema.shape);
  // zod drops this key from a map without a word.
  if (JSON.stringify(given).includes('"__proto__":'))
    throw new Problem("bad-option", `${owner} cannot use “__proto__” as a name. Rename that column or label.`);
  const shaped = { ...given };
  for (const { name, control } of fields) if (name in shaped) shaped[name] = inShapeOf(control, shaped[name]);
  // Without `jitless`, zod compiles its checks with `new Function`.
  const result = schema.safeParse(shaped, { jitless: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  throw explain(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0], shaped, fields, owner);
}
