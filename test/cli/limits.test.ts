import { truncateSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { useFolder } from "../support/cli";

const { write, path, run } = useFolder();
const numbered = (length, each) => Array.from({ length }, (_, index) => each(index));

/** The complaint, from a process with little memory. */
function refusal(...args) {
  const { status, stdout, stderr } = run(process.execPath, "--max-old-space-size=200", resolve("dist/cli.js"), ...args);
  expect([1, 2], stderr).toContain(status);
  return (stdout + stderr).replace(/\s+/g, " ");
}

test("a file past 2 GB is refused before it is read", () => {
  write("huge.csv", "v\n1\n");
  truncateSync(path("huge.csv"), 2 ** 31 + 1);
  expect(refusal("summary", "huge.csv")).toMatch(/limit is 2 GB/);
});

test("too many columns, and too long a cell, are refused", () => {
  write("wide.csv", ["c", "", ""].map((lead) => `${numbered(60_000, (index) => lead + index)}\n`).join(""));
  expect(refusal("summary", "wide.csv")).toMatch(/60,000 columns.*50,000/);
  const rows = "1,x\n".repeat(50_000);
  for (const quote of ["", '"']) {
    write("long.csv", `v,note\n${rows}2,${quote}${"x".repeat(40 * 2 ** 20)}${quote}\n${rows}`);
    expect(refusal("summary", "long.csv")).toMatch(/line 50002.*16 MB/);
  }
});

test("too many groups, terms, resamples or brackets are refused", () => {
  write("ids.csv", `v,id,kind\n${numbered(40_000, (row) => `${row % 7},s${row >> 1},k${row % 2000}\n`).join("")}`);
  expect(refusal("anova", "ids.csv", "--y", "v", "--by", "id")).toMatch(/limit is 10,000 groups/);
  expect(refusal("t-test", "ids.csv", "--y", "v", "--split", "id")).toMatch(/limit is 10,000 groups/);
  expect(refusal("regression", "ids.csv", "--y", "v", "--x", "kind")).toMatch(/2,000 different labels/);
  expect(refusal("bootstrap", "ids.csv", "--y", "v", "--resamples", "1e9")).toMatch(/10,000,000/);
  expect(refusal("summary", "ids.csv", "--where", `${"(".repeat(5000)}v${")".repeat(5000)} > 1`)).toMatch(/200/);
});
