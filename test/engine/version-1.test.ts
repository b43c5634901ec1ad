import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseAnalysisFile } from "../../src/engine/analysis-file";
import { Session } from "../../src/engine/session";
import { expectClose } from "../support/close";
import { expectPresentable, pool } from "../support/run";

const stored = (name) => readFileSync(`test/engine/version-1/${name}`);

test("a version 1 file opens whole, and gives the estimates that it gave then", async () => {
  const file = parseAnalysisFile(stored("every.gosset.json").toString());
  const session = new Session(async (name) => ({ bytes: stored(name) }), pool);
  const { cards } = await session.run(file, { sight: () => ({ plots: true, folds: [] }) });
  expect(new Set(cards.map(({ type }) => type)).size).toBe(24);
  expect(cards.flatMap(({ error }) => error ?? [])).toEqual([]);
  for (const card of cards) await expectPresentable(card);
  expect(cards.filter(({ standing }) => standing === "planned").map(({ title }) => title)).toEqual(["The main result"]);
  expect(cards[3].blocks[1].title).toBe("Gain by arm");
  expectClose(
    cards.map(({ headlines }) => headlines),
    JSON.parse(stored("estimates.json").toString()),
  );
});
