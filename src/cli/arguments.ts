import { parseArgs } from "node:util";
import { fieldsOf } from "../analyses/shared/options/fields";
import { nearest, quote } from "../base/words";
import { readSchema } from "../engine/analysis-file";
import type { Control, Field, Options } from "../report/form";
import { flagName, optionFrom, wrongCall } from "./flags";
import { FORMATS, PLOT_FORMATS } from "./output";

function field(name: string, control: Control, description: string): Field {
  return { name, title: name, description, control, required: false, main: false };
}

function oneOf(...values: string[]): Control {
  return { kind: "choice", choices: values.map((value) => ({ value, label: value })) };
}

export const OUTPUT_FIELDS: Field[] = [
  field(
    "format",
    oneOf(...FORMATS),
    "What to print: the report, its sentences in plain words or APA style, or the rows used as CSV. Text by default.",
  ),
  field("out", { kind: "text" }, "Writes to this file. Markdown then gets its images, in a folder beside it."),
  field("force", { kind: "flag" }, "Replaces files that exist, but never the data or the analysis file."),
  field("card", { kind: "number", integer: true }, "Only this analysis, counting from 1."),
  field("details", { kind: "flag" }, "Includes what the panel folds away, such as the R code."),
  field("plots", { kind: "text" }, "Saves the plots in this folder."),
  field("plotFormat", oneOf(...PLOT_FORMATS), "How to save the plots. SVG by default."),
  field(
    "failOn",
    { kind: "list", item: oneOf("above", "below", "inside", "inconclusive") },
    "Exits with 3 if any interval has this verdict against its margin.",
  ),
  field(
    "compareWith",
    { kind: "text" },
    "A git revision, such as HEAD. Shows how each estimate has moved since the data was as it is there.",
  ),
  field("threads", { kind: "number", integer: true }, "How many threads to use. All the cores by default."),
  field("help", { kind: "flag" }, "Shows this help."),
];

export const RUN_FIELDS: Field[] = [
  field(
    "data",
    { kind: "list", item: { kind: "text" } },
    "Runs a saved analysis on this file instead of its own. Repeat it to stack files.",
  ),
];

/** What an analysis file says under `data`, for a command that has no such file. */
export const DATA_FIELDS: Field[] = [
  field("derive", { kind: "record", key: { kind: "text" }, value: { kind: "formula", over: "columns" } }, "A new column, as NAME=FORMULA."),
  ...fieldsOf(readSchema.shape),
];

/** Splits the arguments into paths and the options of each set of fields. */
export function readArguments(args: string[], sets: Field[][]): { paths: string[]; options: Options[] } {
  const fields = new Map(sets.flat().map((each) => [flagName(each.name), each]));
  const config = Object.fromEntries(
    [...fields].map(([flag, { control }]) => [flag, { type: control.kind === "flag" ? "boolean" : "string" } as const]),
  );
  // Not strict, because strict parsing refuses a negative number as a value.
  const { tokens } = parseArgs({ args, options: { ...config, help: { type: "boolean", short: "h" } }, strict: false, tokens: true });
  const paths: string[] = [];
  const texts = new Map<Field, string[]>();
  tokens.forEach((token, index) => {
    const previous = tokens[index - 1];
    const switched = previous?.kind === "option" && previous.value === undefined ? fields.get(previous.name) : undefined;
    if (token.kind === "positional" && switched && /^(true|false)$/.test(token.value)) texts.set(switched, [token.value]);
    else if (token.kind === "positional") paths.push(token.value);
    if (token.kind !== "option") return;
    const known = fields.get(token.name);
    const near = known ? undefined : nearest(flagName(token.name), [...fields.keys()]);
    if (!known)
      throw wrongCall(`There is no option ${token.rawName}. ${near ? `Did you mean --${near}?` : "Add --help to see the options."}`);
    const isFlag = known.control.kind === "flag";
    if (!isFlag && (token.value === undefined || (!token.inlineValue && token.value.startsWith("--"))))
      throw wrongCall(`${token.rawName} needs a value.`);
    if (isFlag && !/^(true|false)$/.test(token.value ?? "true"))
      throw wrongCall(`${token.rawName} is true or false, not ${quote(token.value ?? "")}.`);
    texts.set(known, [...(texts.get(known) ?? []), token.value ?? "true"]);
  });
  const optionsOf = (set: Field[]): Options =>
    Object.fromEntries(set.flatMap((each) => (texts.has(each) ? [[each.name, optionFrom(each, texts.get(each) ?? [])]] : [])));
  return { paths, options: sets.map(optionsOf) };
}
