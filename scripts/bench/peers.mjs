import { spawnSync } from "node:child_process";

const python = process.env.GOSSET_PYTHON ?? "python3";

/**
 * Each peer turns a job's snippet into a command. The snippet sees the job's columns as `d`, read the peer's fastest way.
 * A Python snippet's import lines are not counted as part of its analysis.
 */
export const PEERS = [
  {
    name: "R",
    key: "r",
    probe: ["Rscript", "-e", "library(data.table)"],
    command(code, path, { columns = [], rows }) {
      const select = `c(${columns.map((name) => JSON.stringify(name))})`;
      // Below this, loading data.table takes longer than it saves.
      const read = !path
        ? ""
        : rows < 20_000
          ? `d <- read.csv("${path}")`
          : `d <- data.table::fread("${path}", select = ${select}, data.table = FALSE, nThread = parallel::detectCores())`;
      return [
        "Rscript",
        "-e",
        `${read}\nstarted <- Sys.time()\nresult <- {\n${code}\n}\ncat(as.numeric(Sys.time() - started, units = "secs"))`,
      ];
    },
  },
  {
    name: "SciPy",
    key: "python",
    probe: [python, "-c", "import scipy, polars, statsmodels"],
    command(code, path, { columns }) {
      const lines = code.split("\n");
      const isImport = (line) => /^(import|from) /.test(line);
      const read = path
        ? [`d = {c.name: c.to_numpy() for c in pl.read_csv("${path}", columns=${JSON.stringify(columns)}, infer_schema_length=1000)}`]
        : [];
      const head = [
        "import time, numpy as np",
        ...(path ? ["import polars as pl"] : []),
        ...lines.filter(isImport),
        ...read,
        "started = time.perf_counter()",
      ];
      return [python, "-c", [...head, ...lines.filter((line) => !isImport(line)), "print(time.perf_counter() - started)"].join("\n")];
    },
  },
];

export function isInstalled({ probe: [program, ...args] }) {
  return spawnSync(program, args).status === 0;
}
