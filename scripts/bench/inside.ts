// Times an analysis inside a fresh process, and prints seconds. The second argument says what is timed:
// nothing for the analysis on columns already read, `edit` for a rerun after a cell is typed in, or options to change, as JSON.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { median } from "d3-array";
import { columnsOf, loadJob } from "../../src/analyses/run";
import { type AnalysisFile, filesOf, parseAnalysisFile } from "../../src/engine/analysis-file";
import { LiveFiles } from "../../src/engine/live-files";
import { Pool } from "../../src/engine/pool";
import { Session } from "../../src/engine/session";

const REPEATS = 15;

const file = parseAnalysisFile(readFileSync(process.argv[2], "utf8"));
const [path] = filesOf(file.data);
const pool = new Pool({ helperScript: resolve("dist/helper-thread.js") });
const files = new LiveFiles(pool);
const session = new Session(files.open, pool);

async function timed(report: AnalysisFile, prepare?: () => void): Promise<number> {
  const started = performance.now();
  prepare?.();
  const [{ error }] = (await session.run(report, { sight: () => undefined })).cards;
  if (error) throw new Error(error.message);
  return (performance.now() - started) / 1000;
}

async function onReadColumns(): Promise<number> {
  const job = await loadJob(file.analyses[0]);
  await job.analysis.compute();
  const dataset = file.data && (await session.dataset(file.data));
  await dataset?.load(columnsOf(job, dataset.names, false), pool.cores());
  return timed(file);
}

async function afterEdits(): Promise<number | undefined> {
  const text = readFileSync(path, "utf8");
  files.update(path, { kind: "text", text });
  await timed(file);
  // The first decimal of `y`, halfway down.
  const offset = text.indexOf(".", text.indexOf("\n", text.length / 2)) + 1;
  const times = [];
  for (let edit = 0; edit < REPEATS; edit++)
    times.push(await timed(file, () => files.update(path, { kind: "changes", changes: [{ offset, length: 1, text: String(edit % 10) }] })));
  return median(times);
}

async function afterChanges(options: object): Promise<number | undefined> {
  await timed(file);
  const changed = { ...file, analyses: [{ ...file.analyses[0], ...options }] };
  const times = [];
  for (let change = 0; change < REPEATS; change++) times.push(await timed(change % 2 ? file : changed));
  return median(times);
}

const what = process.argv[3];
if (path) files.update(path, { kind: "disk", path });
void (!what ? onReadColumns() : what === "edit" ? afterEdits() : afterChanges(JSON.parse(what) as object))
  .then(console.log)
  .finally(() => pool.dispose());
