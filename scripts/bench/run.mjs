// Times each job in Gosset's command line and in each peer that is installed, side by side, and prints a Markdown table.
// npm run bench -- [--only REGEXP] [--runs 3] [--limit SECONDS] [--no-peers]
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { forNode } from "../bundling.mjs";
import { dataFile } from "./data.mjs";
import { isInstalled, PEERS } from "./peers.mjs";

const { values: flags } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    runs: { type: "string", default: "3" },
    limit: { type: "string", default: "120" },
    "no-peers": { type: "boolean" },
  },
});
const LIMIT = Number(flags.limit);
/** A run longer than this is not repeated. */
const LONG_SECONDS = 4;
// Where this is set, Node spends its first 60 ms loading certificates that Gosset never uses.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

/** The least wall time of a few runs, and the least of the times that they printed. Infinite past the limit. */
function time([program, ...args], runs = Number(flags.runs)) {
  const best = { whole: Infinity, inside: Infinity };
  for (let run = 0; run < runs && (run === 0 || best.whole < LONG_SECONDS); run++) {
    const started = performance.now();
    const { status, stdout, stderr, error } = spawnSync(program, args, {
      env,
      encoding: "utf8",
      timeout: LIMIT * 1000,
      killSignal: "SIGKILL",
      maxBuffer: 2 ** 30,
    });
    if (error?.code === "ETIMEDOUT") break;
    if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stderr}${stdout.slice(0, 500)}`);
    best.whole = Math.min(best.whole, (performance.now() - started) / 1000);
    best.inside = Math.min(best.inside, Number(stdout.trim().split(/\s/).at(-1)));
  }
  return best;
}

const seconds = (value) => (value === Infinity ? `> ${LIMIT}` : value.toFixed(value < 1 ? 3 : value < 10 ? 2 : 1));
const ratio = (peer, own) =>
  `${peer === Infinity ? "> " : ""}${(Math.min(peer, LIMIT) / own).toFixed(Math.min(peer, LIMIT) / own < 10 ? 1 : 0)}×`;

function measure(job, peers) {
  const path = job.rows ? dataFile(job.rows, job.shape) : undefined;
  const file = `.cache/build/job-${process.pid}.gosset.json`;
  writeFileSync(file, JSON.stringify({ version: 1, data: path && { file: path }, analyses: [job.analysis] }));
  const { inside } = time([process.execPath, ".cache/build/inside.js", file, job.again ?? ""]);
  // A job that is run `again` in the panel is set against the peer's whole process.
  const own = job.again ? inside : time([process.execPath, "dist/cli.js", "run", file, "--format", "json"]).whole;
  const others = peers.filter(({ key }) => job[key]).map((peer) => ({ name: peer.name, ...time(peer.command(job[peer.key], path, job)) }));
  if (others.length === 0) return [seconds(own), "", "", `${seconds(inside)} s`];
  const fastest = others.reduce((a, b) => (b.whole < a.whole ? b : a));
  return [
    seconds(own),
    `${fastest.name} ${seconds(fastest.whole)}`,
    ratio(fastest.whole, own),
    job.again ? "" : ratio(Math.min(...others.map((peer) => peer.inside)), inside),
  ];
}

mkdirSync(".cache/build", { recursive: true });
await build({ ...forNode, entryPoints: ["scripts/bench/inside.ts"], outdir: ".cache/build" });
const families = await Promise.all(readdirSync("scripts/bench/jobs").map((name) => import(`./jobs/${name}`)));
// A job's `rows` may be a list of sizes. It has none where the analysis needs no file.
const jobs = families.flatMap(({ default: list }) => list).flatMap((job) => [job.rows ?? 0].flat().map((rows) => ({ ...job, rows })));
const peers = flags["no-peers"] ? [] : PEERS.filter(isInstalled);
for (const peer of PEERS.filter((each) => !flags["no-peers"] && !peers.includes(each)))
  console.log(`${peer.name} is not installed, and is left out. See docs/performance.md.`);

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}. Seconds for the whole process, best of ${flags.runs}.\n`,
);
console.log("| Job | Rows | Gosset | Fastest peer | Ratio | Beyond the read | Target |\n|---|--:|--:|--:|--:|--:|--:|");
for (const job of jobs.filter(({ name, rows }) => new RegExp(flags.only).test(`${name} ${rows}`))) {
  console.log(
    `| ${[job.name, job.rows ? job.rows.toLocaleString("en-US") : "", ...measure(job, peers), job.target ? `${job.target}×` : ""].join(" | ")} |`,
  );
}
