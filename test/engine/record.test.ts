import { expect, test } from "vitest";
import { checkAnalysisFile } from "../../src/engine/analysis-file";
import { Session } from "../../src/engine/session";
import { sentenceOf } from "../../src/report/document";
import { bytesOf, csv, pool, report } from "../support/run";

const TEXT = csv({ a: [1, 2, 3, 4, 6], b: [3, 5, 4, 8, 9], c: [11, 12, 14, 13, 17], well: ["A", "B", "C", "D", "E"] });
const [AB, AC] = ["b", "c"].map((other) => ({ type: "t-test", columns: ["a", other] }));

test("a report's tests are counted and adjusted together, and a repeated card is not another test", async () => {
  const { record, cards } = await report(TEXT, [AB, AC, AB, { type: "summary" }]);
  const [words, table] = record[0].blocks;
  expect(words.text).toMatch(/has 2 tests/);
  // Holm doubles the smaller of two, and leaves the larger.
  const holm = table.rows.map(({ cells }) => cells[3]);
  expect(Number(holm[0])).toBeCloseTo(cards[0].values.p, 2);
  expect(holm[1]).toBe((2 * cards[1].values.p).toExponential(1));
  expect((await report(TEXT, [AB, AB])).record).toEqual([]);
});

async function withPlan(analyses, data = {}, text = TEXT) {
  const plan = { locked: "2026-03-01T09:00:00Z", rows: 0, data: { derive: { d: "a * 2" } }, analyses: [AB, { type: "t-test", y: "d" }] };
  const file = checkAnalysisFile({ version: 1, data: { file: "data.csv", ...plan.data, ...data }, analyses, plan });
  return new Session(async () => ({ bytes: bytesOf(text) }), pool).run(file, { sight: () => ({ plots: false, folds: [] }) });
}
const standings = async (...given) => (await withPlan(...given)).cards.map(({ standing }) => standing);

test("whatever changes a planned card's numbers makes it exploratory, and nothing else does", async () => {
  const looks = { ...AB, title: "Main", digits: 5, collapsed: true, confidence: 0.95 };
  expect(await standings([looks, AC, { ...AB, alternative: "less" }, { ...AB, where: "a > 1" }])).toEqual([
    "planned",
    "exploratory",
    "exploratory",
    "exploratory",
  ]);
  for (const data of [{ where: "a > 1" }, { exclude: [{ match: { well: "B" } }] }, { read: { lastLine: 5 } }, { read: { missing: ["9"] } }])
    expect(await standings([AB], data)).toEqual(["exploratory"]);
  expect(await standings([AB, { type: "t-test", y: "d" }], { derive: { d: "a * 3" } })).toEqual(["planned", "exploratory"]);
});

test("the label travels with the sentence, and a planned card that is dropped is named", async () => {
  const { cards, record } = await withPlan([{ ...AB, where: "a > 1" }]);
  expect(sentenceOf(cards[0], "apa")).toMatch(/Exploratory.*Left out: 1 row.*a > 1/);
  expect(record.at(-1).blocks.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Locked on 2026-03-01 with 2 analyses, before there was any data/),
    expect.stringMatching(/since changed or removed/),
  ]);
});

test("a plan stands against a file that has only its header", async () => {
  const [planned] = (await withPlan([AB], {}, "a,b,c\n")).cards;
  expect(planned).toMatchObject({ standing: "planned", error: { code: "empty" } });
});
