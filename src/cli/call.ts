import { basename, dirname, resolve } from "node:path";
import { ANALYSIS_TYPES } from "../analyses/registry";
import { loadForm, loadJob } from "../analyses/run";
import { quote, suggest } from "../base/words";
import { type AnalysisFile, checkAnalysisFile, FILE_VERSION, filesOf, parseAnalysisFile } from "../engine/analysis-file";
import { toUtf8 } from "../engine/bytes";
import { readShared } from "../engine/file";
import type { Options } from "../report/form";
import { DATA_FIELDS, OUTPUT_FIELDS, readArguments, RUN_FIELDS } from "./arguments";
import { flagName, wrongCall } from "./flags";
import { analysisHelp, generalHelp } from "./help";
import type { Output } from "./output";

export interface Call {
  file: AnalysisFile;
  /** What the file's paths are relative to. */
  folder: string;
  title: string;
  /** Files besides the data that the report comes from, and that must not be written over. */
  source: string[];
  flags: Output & { threads?: number; failOn?: string[]; compareWith?: string };
}

function checkedFlags(given: Options, { analyses }: AnalysisFile): Call["flags"] {
  for (const { name, control } of OUTPUT_FIELDS) {
    const item = control.kind === "list" ? control.item : control;
    const choices = item.kind === "choice" ? item.choices.map(({ value }) => value) : undefined;
    const wrong = choices && ([given[name] ?? []].flat() as string[]).find((value) => !choices.includes(value));
    if (choices && wrong !== undefined) throw wrongCall(`--${flagName(name)} cannot be ${quote(wrong)}. ${suggest(wrong, choices)}`);
  }
  for (const [name, most] of Object.entries({ threads: 256, card: analyses.length })) {
    const value = given[name] as number | undefined;
    if (value !== undefined && !(Number.isInteger(value) && value >= 1 && value <= most))
      throw wrongCall(`--${name} needs a whole number from 1 to ${most}.`);
  }
  return { format: "text", ...given };
}

async function savedCall(args: string[]): Promise<Call | string> {
  const { paths, options } = readArguments(args, [RUN_FIELDS, OUTPUT_FIELDS]);
  const [{ data }, flags] = options;
  if (flags.help) return generalHelp();
  if (paths.length !== 1) throw wrongCall("Name one analysis file: gosset run FILE.gosset.json.");
  const text = await toUtf8(readShared(paths[0]));
  const saved = parseAnalysisFile(Buffer.from(text.subarray(0, text.length)).toString());
  const folder = dirname(paths[0]);
  const others = (data as string[] | undefined)?.map((path) => resolve(path));
  const file = others
    ? { ...saved, data: { ...saved.data, file: others.length > 1 || Array.isArray(saved.data?.file) ? others : others[0] } }
    : saved;
  const source = [paths[0], ...filesOf(saved.data).map((path) => resolve(folder, path))];
  return { file, folder, title: basename(paths[0]).replace(/(\.gosset)?\.json$/, ""), source, flags: checkedFlags(flags, file) };
}

async function directCall(type: string, args: string[]): Promise<Call | string> {
  if (!ANALYSIS_TYPES.includes(type)) throw wrongCall(`There is no command ${quote(type)}. ${suggest(type, ["run", ...ANALYSIS_TYPES])}`);
  const form = await loadForm(type);
  const { paths, options } = readArguments(args, [form.fields, DATA_FIELDS, OUTPUT_FIELDS]);
  const [given, { derive, ...read }, flags] = options;
  if (flags.help) return analysisHelp(form);
  const entry = { type, ...given };
  if ((await loadJob(entry)).readsFile && paths.length === 0) throw wrongCall(`Name a data file: gosset ${type} DATA.csv.`);
  // A tab is hard to type in a shell.
  if (read.delimiter === "tab" || read.delimiter === "\\t") read.delimiter = "\t";
  const data = paths.length === 0 ? undefined : { file: paths.length === 1 ? paths[0] : paths, read, derive };
  const file = checkAnalysisFile({ version: FILE_VERSION, data, analyses: [entry] });
  return {
    file,
    folder: ".",
    title: paths.map((path) => basename(path)).join(" + ") || form.title,
    source: [],
    flags: checkedFlags(flags, file),
  };
}

/** What to run, or else the text that was asked for. */
export async function readCall([command = "help", ...args]: string[]): Promise<Call | string> {
  if (/^(-h|--help|help)$/.test(command)) return ANALYSIS_TYPES.includes(args[0]) ? analysisHelp(await loadForm(args[0])) : generalHelp();
  if (command === "--version") return `${GOSSET_VERSION}\n`;
  return command === "run" ? savedCall(args) : directCall(command, args);
}
