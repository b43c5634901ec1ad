import { shuffler } from "d3-array";
import { describe, expect, test } from "vitest";
import { ANALYSIS_TYPES } from "../../src/analyses/registry";
import { loadJob } from "../../src/analyses/run";
import { expectClose } from "../support/close";
import { entriesOf, ordinaryColumns } from "../support/examples";
import { csv, report } from "../support/run";
import { sampler } from "../support/variates";

const COLUMNS = ordinaryColumns(60);
const changed = (change) => csv(Object.fromEntries(Object.entries(COLUMNS).map(([name, cells]) => [name, change(cells, name)])));

async function cardOn(text, entry) {
  return (await report(text, [entry], {}, false)).cards[0];
}

/** These look at the order of the rows on purpose, or name a line. */
const IN_ROW_ORDER = /^(durbinWatson|reason|line|place)$/;
const without = (pattern, values) => JSON.parse(JSON.stringify(values, (key, value) => (key && pattern.test(key) ? undefined : value)));

/** Each layout and choice of an analysis that reads a file and gives a result on the columns. */
async function casesOf(type) {
  const cases = [];
  for (const entry of await entriesOf(type, true)) {
    const card = (await loadJob(entry)).readsFile && (await cardOn(csv(COLUMNS), entry));
    if (card && !card.error) cases.push({ entry, card });
  }
  return cases;
}

const cases = await Promise.all(ANALYSIS_TYPES.map(async (type) => [type, await casesOf(type)]));

describe.each(cases.filter(([, own]) => own.length > 0))("%s", (type, own) => {
  const estimates = ({ headlines }) => headlines.map(({ n, estimate }) => ({ n, estimate }));
  const pValues = ({ headlines }) => headlines.map(({ p }) => p);
  const simulates = ({ entry }) => /bootstrap|permutation|sampling/.test(`${type} ${entry.errors}`);

  test("the order of the rows changes nothing but which resamples are drawn", async () => {
    const order = shuffler(sampler(5).random.uniform)([...COLUMNS.dose.keys()]);
    const shuffled = changed((cells) => order.map((row) => cells[row]));
    for (const each of own) {
      const other = await cardOn(shuffled, each.entry);
      if (simulates(each)) expectClose(estimates(other), estimates(each.card));
      else expectClose(without(IN_ROW_ORDER, other.values), without(IN_ROW_ORDER, each.card.values), 1e-6);
    }
  });

  test("a change of units leaves every p-value and n as it is", async () => {
    const inGrams = changed((cells, name) => (name === "before" || name === "after" ? cells.map((cell) => `${cell}e3`) : cells));
    for (const { entry, card } of own) {
      const other = await cardOn(inGrams, entry);
      expectClose(pValues(other), pValues(card), 1e-6);
      expect(other.rows.used).toBe(card.rows.used);
    }
  });

  const twoGroups = own.filter(
    ({ entry }) => String(entry.by) === "arm" && (entry.alternative ?? "two-sided") === "two-sided" && type !== "summary",
  );
  if (twoGroups.length === 0) return;
  test("swapping two groups mirrors the effect and keeps the p-value", async () => {
    for (const each of twoGroups) {
      const [first, second] = await Promise.all(
        [
          ["drug", "placebo"],
          ["placebo", "drug"],
        ].map((groups) => cardOn(csv(COLUMNS), { ...each.entry, groups })),
      );
      if (!simulates(each)) expectClose(pValues(second).sort(), pValues(first).sort(), 1e-6);
      const { label, estimate, reference } = first.headline ?? {};
      // An effect with no direction, such as Cramér's V, has the same name either way.
      const mirrored = label === second.headline?.label ? estimate : reference === 1 ? 1 / estimate : -estimate;
      if (reference !== undefined) expectClose(second.headline.estimate, mirrored);
    }
  });
});
