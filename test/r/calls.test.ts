// Runs each card's R code in R, on the rows that the card exports. Needs R, so it stands apart: npm run check:r
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { blocksOf, report } from "../support/run";

const folder = mkdtempSync(join(tmpdir(), "gosset-r-"));
afterAll(() => rmSync(folder, { recursive: true }));

const cases = readdirSync("test/reference/cases").flatMap((name) => JSON.parse(readFileSync(`test/reference/cases/${name}`, "utf8")));

test.each(cases.map((each) => [JSON.stringify(each.analysis), each]))("%s", async (_, { file, analysis, printedByR }) => {
  const { session, cards } = await report(file ? readFileSync(`test/reference/data/${file}`, "utf8") : undefined, [analysis]);
  const [script] = blocksOf(cards[0], "code");
  if (file) writeFileSync(join(folder, "rows-used.csv"), (await session.rowsUsed(0)).join(""));
  writeFileSync(join(folder, "call.R"), `options(digits = 10, width = 200)\n${script.text}\n`);
  const { status, stdout, stderr } = spawnSync("Rscript", ["call.R"], { cwd: folder, encoding: "utf8" });
  expect(status, `${script.text}\n${stderr}`).toBe(0);

  // A case names the values that R should print. By default they are its p-value, or else its estimate.
  const { headline = {}, values } = cards[0];
  const wanted = printedByR?.map((path) => path.split(".").reduce((value, key) => value[key], values)) ?? [
    headline.p > 1e-15 ? headline.p : headline.estimate,
  ];
  const printed = stdout.match(/-?\d*\.?\d+(e[-+]?\d+)?/g).map(Number);
  const absent = wanted.filter((value) => !printed.some((number) => Math.abs(number - value) <= 2e-3 * Math.abs(value) + 1e-15));
  expect(absent, `${script.text}\n${stdout}`).toEqual([]);
});
