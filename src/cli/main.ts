import { dirname, join, resolve } from "node:path";
import { ANALYSIS_TYPES } from "../analyses/registry";
import { loadForm, loadJob } from "../analyses/run";
import { failureOf } from "../base/problem";
import { quote, suggest } from "../base/words";
import { type AnalysisFile, checkAnalysisFile, FILE_VERSION, parseAnalysisFile } from "../engine/analysis-file";
import { readShared, toUtf8 } from "../engine/bytes";
import { Pool } from "../engine/pool";
import { Session } from "../engine/session";
import type { Options } from "../report/form";
import { renderJson } from "../report/render/json";
import { printable, renderText } from "../report/render/text";
import { DATA_FIELDS, OUTPUT_FIELDS, readArguments } from "./arguments";
import { wrongCall } from "./flags";
import { analysisHelp, generalHelp } from "./help";

const EXIT = { ok: 0, analysisFailed: 1, wrongCall: 2 };

/** What to run, where its paths start from, and how to print it. Or the help that was asked for. */
type Call = { file: AnalysisFile; folder: string; output: Options } | string;

async function savedCall(args: string[]): Promise<Call> {
  const {
    paths,
    options: [output],
  } = readArguments(args, [OUTPUT_FIELDS]);
  if (output.help) return generalHelp();
  if (paths.length !== 1) throw wrongCall("Name one analysis file: gosset run FILE.gosset.json.");
  const text = Buffer.from(await toUtf8(readShared(paths[0]))).toString();
  return { file: parseAnalysisFile(text), folder: dirname(paths[0]), output };
}

async function directCall(type: string, args: string[]): Promise<Call> {
  if (!ANALYSIS_TYPES.includes(type)) throw wrongCall(`There is no command ${quote(type)}. ${suggest(type, ["run", ...ANALYSIS_TYPES])}`);
  const form = await loadForm(type);
  const {
    paths,
    options: [given, { derive, ...read }, output],
  } = readArguments(args, [form.fields, DATA_FIELDS, OUTPUT_FIELDS]);
  if (output.help) return analysisHelp(form);
  const entry = { type, ...given };
  if ((await loadJob(entry)).readsFile && paths.length === 0) throw wrongCall(`Name a data file: gosset ${type} DATA.csv.`);
  const data = paths.length === 0 ? undefined : { file: paths.length === 1 ? paths[0] : paths, read, derive };
  return { file: checkAnalysisFile({ version: FILE_VERSION, data, analyses: [entry] }), folder: ".", output };
}

async function main([command, ...args]: string[]): Promise<number> {
  if (command === undefined) {
    process.stderr.write(await generalHelp());
    return EXIT.wrongCall;
  }
  const call = /^(-h|--help|help)$/.test(command)
    ? await generalHelp()
    : command === "--version"
      ? `${GOSSET_VERSION}\n`
      : command === "run"
        ? await savedCall(args)
        : await directCall(command, args);
  if (typeof call === "string") {
    process.stdout.write(call);
    return EXIT.ok;
  }
  const { format = "text", threads } = call.output as { format?: string; threads?: number };
  if (format !== "text" && format !== "json") throw wrongCall(`There is no format ${quote(format)}. ${suggest(format, ["text", "json"])}`);
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= 256))
    throw wrongCall("--threads needs a whole number from 1 to 256.");

  const pool = new Pool({ threads, helperScript: join(__dirname, "helper-thread.js") });
  const session = new Session(async (path, encoding) => ({ bytes: await toUtf8(readShared(resolve(call.folder, path)), encoding) }), pool);
  const report = await session
    .run(call.file, { sight: () => (format === "json" ? undefined : { plots: false, folds: [] }) })
    .finally(() => pool.dispose());
  process.stdout.write(format === "json" ? renderJson(report) : renderText(report));
  return report.cards.some(({ error }) => error) ? EXIT.analysisFailed : EXIT.ok;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: unknown) => {
    process.stderr.write(`gosset: ${printable(failureOf(error).message)}\n`);
    process.exitCode = EXIT.wrongCall;
  },
);
