import { join, resolve } from "node:path";
import { failureOf } from "../base/problem";
import { quoteList } from "../base/words";
import { filesOf } from "../engine/analysis-file";
import { contentOf, openStored } from "../engine/bytes";
import { Pool } from "../engine/pool";
import { Session } from "../engine/session";
import type { Report } from "../report/card";
import { printable } from "../report/document";
import { type Call, readCall } from "./call";
import { checkWritable, deliver, sightOf } from "./output";

const EXIT = { ok: 0, analysisFailed: 1, wrongCall: 2, verdictMet: 3 };

function statusOf({ cards }: Report, failOn: readonly string[] = []): number {
  const verdicts = cards.flatMap((card) => (card.error ? [] : card.headlines.flatMap(({ verdict }) => verdict ?? [])));
  const unjudged = cards.flatMap((card) =>
    (card.error ? [] : ((card.values as { splits?: { name: string; error?: object }[] }).splits ?? [])).filter(({ error }) => error),
  );
  if (failOn.length > 0 && unjudged.length > 0)
    process.stderr.write(
      `gosset: --fail-on could not judge ${printable(quoteList(unjudged.map(({ name }) => name)))}, which gave no result.\n`,
    );
  if (verdicts.some((verdict) => failOn.includes(verdict))) return EXIT.verdictMet;
  if (failOn.length > 0 && verdicts.length === 0)
    process.stderr.write("gosset: --fail-on had nothing to judge, because no analysis with a margin gave a result.\n");
  return cards.some(({ error }) => error) ? EXIT.analysisFailed : EXIT.ok;
}

async function run({ file, folder, title, source, flags }: Call): Promise<number> {
  const locate = (path: string): string => resolve(folder, path);
  const inputs = [...filesOf(file.data).map(locate), ...source];
  if (flags.out !== undefined) checkWritable(flags.out, inputs, flags.force);
  const pool = new Pool({ threads: flags.threads, helperScript: join(__dirname, "helper-thread.js") });
  try {
    const session = new Session(async (path, encoding) => contentOf(await openStored(locate(path), pool), encoding), pool);
    const sight = await sightOf(flags);
    const report = await session.run(file, { sight: () => sight });
    if (flags.compareWith !== undefined) {
      const { CommitComparison } = await import("../engine/committed");
      report.record.unshift(await new CommitComparison(flags.compareWith, locate, pool).section(file, report.cards));
    }
    await deliver(session, report, title, flags, inputs);
    return statusOf(report, flags.failOn);
  } finally {
    pool.dispose();
  }
}

async function main(args: string[]): Promise<number> {
  const call = await readCall(args);
  if (typeof call !== "string") return run(call);
  (args.length === 0 ? process.stderr : process.stdout).write(call);
  return args.length === 0 ? EXIT.wrongCall : EXIT.ok;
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
