// Times an analysis on columns that have been read, in a fresh process. Prints seconds.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { columnsOf, loadJob } from "../../src/analyses/run";
import { parseAnalysisFile } from "../../src/engine/analysis-file";
import { readShared } from "../../src/engine/bytes";
import { Pool } from "../../src/engine/pool";
import { Session } from "../../src/engine/session";

async function time(): Promise<void> {
  const file = parseAnalysisFile(readFileSync(process.argv[2], "utf8"));
  const content = { bytes: file.data ? readShared(String(file.data.file)) : new Uint8Array() };
  const pool = new Pool({ helperScript: resolve("dist/helper-thread.js") });
  const session = new Session(async () => content, pool);
  const job = await loadJob(file.analyses[0]);
  await job.analysis.compute();
  const dataset = file.data && (await session.dataset(file.data));
  await dataset?.load(columnsOf(job, dataset.names, false), pool.cores());
  const started = performance.now();
  await session.run(file, { sight: () => undefined });
  console.log((performance.now() - started) / 1000);
  pool.dispose();
}

void time();
