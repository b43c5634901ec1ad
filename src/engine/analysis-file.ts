import { type ParseError, parseTree, getNodeValue, printParseErrorCode } from "jsonc-parser";
import * as z from "zod/mini";
import { noted } from "../analyses/shared/options/fields";
import { parseOptions } from "../analyses/shared/options/parse-options";
import { Problem } from "../base/problem";
import type { Options } from "../report/form";

export const FILE_VERSION = 1;

const line = z.int().check(z.gte(1));
const told = <Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> =>
  noted(z.optional(schema), { description });

export const readSchema = z.strictObject({
  delimiter: told(
    z.string().check(z.refine((text) => /^[^"\r\n]+$/.test(text), "must be a separator such as a comma")),
    'The separator: " " for aligned columns, "none" for a single column.',
  ),
  decimal: told(z.enum([".", ","]), "The decimal mark."),
  dateOrder: told(z.enum(["day-first", "month-first"]), "How to read a date such as 03/04/2024."),
  encoding: told(z.string(), "The encoding of a file that is not UTF-8, such as windows-1252."),
  headerLine: told(z.int().check(z.gte(0)), "The line of the column names, from 1. 0 means none: the columns are V1, V2, …"),
  firstLine: told(line, "The first line of data."),
  lastLine: told(line, "The last line of data."),
  missing: told(z.array(z.string()), "More codes for a missing value, as text."),
  types: told(z.record(z.string(), z.enum(["number", "category", "date", "text"])), "Column types, by column."),
  labels: told(z.record(z.string(), z.record(z.string(), z.string())), "New labels, by column and old label."),
});

const exclusion = z.strictObject({
  match: noted(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])), {
    description: "The cells that a row must hold, by column.",
  }),
  reason: told(z.string(), "Why the rows are excluded. It is printed with every result."),
});

const dataSchema = z.strictObject({
  file: noted(z.union([z.string(), z.array(z.string()).check(z.minLength(1))]), {
    description: "A path, absolute or relative to this file. A list stacks the files.",
  }),
  read: told(readSchema, "Overrides for what is worked out from the file."),
  exclude: told(z.array(exclusion), "Rows to leave out, matched by their content."),
  derive: told(z.record(z.string(), z.string()), "New columns, name to formula, in order."),
  where: told(z.string(), "A formula. Only rows where it is true are used."),
});

const entries = z.array(z.record(z.string(), z.unknown()));

const planSchema = z.strictObject({
  locked: noted(z.string(), { description: "When, in ISO 8601." }),
  rows: told(z.int(), "How many rows of data there were then."),
  data: told(z.omit(dataSchema, { file: true }), "How the data was to be prepared."),
  analyses: entries,
});

export const fileSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: z.literal(FILE_VERSION),
  data: told(dataSchema, "The data, and how to prepare it. Left out where no analysis needs a file."),
  // Each analysis is checked on its own, so that a fault in one does not stop the others.
  analyses: entries,
  plan: told(planSchema, "The analyses as they stood when the plan was locked. Any other is labelled exploratory."),
});

export type DataSpec = z.output<typeof dataSchema>;
export type AnalysisFile = z.output<typeof fileSchema>;

export function checkAnalysisFile(content: Options): AnalysisFile {
  if (typeof content.version === "number" && content.version > FILE_VERSION) {
    throw new Problem(
      "later-version",
      `This analysis file is of version ${content.version}, and this Gosset reads version ${FILE_VERSION}. Update Gosset to open it.`,
    );
  }
  return parseOptions(fileSchema, content, "The analysis file");
}

/** Reads JSON with comments. */
export function parseAnalysisFile(text: string): AnalysisFile {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\ufeff/, " "), errors, { allowTrailingComma: true });
  if (errors.length > 0 || tree?.type !== "object") {
    const where = errors[0] ? ` on line ${text.slice(0, errors[0].offset).split("\n").length}` : "";
    const what = errors[0]
      ? printParseErrorCode(errors[0].error)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase()
      : "it must be an object";
    throw new Problem("bad-json", `The analysis file is not valid JSON${where}: ${what}. Correct it in the text.`);
  }
  return checkAnalysisFile(getNodeValue(tree) as Options);
}

export function filesOf(data: DataSpec | undefined): string[] {
  return data ? [data.file].flat() : [];
}
