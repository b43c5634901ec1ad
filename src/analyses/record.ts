import { count, plural } from "../base/words";
import { paragraph, table } from "../report/blocks";
import type { Card, Headline, Section } from "../report/card";
import { Format, NO_VALUE } from "../report/format";
import { holm } from "../stats/adjust";

// What can be said only of a report's cards together.

const MOST_ROWS = 60;

function cutNote(total: number, which: string): string | undefined {
  return total > MOST_ROWS ? `Showing the ${MOST_ROWS} ${which} of ${count(total)}.` : undefined;
}

/** Every test of a report, adjusted together. A card that only repeats another is not a further test. */
export function testsSection(cards: readonly Card[]): Section | undefined {
  const format = new Format();
  const all = cards.flatMap((card, index) =>
    card.error ? [] : card.headlines.flatMap(({ label, p }) => (p === undefined ? [] : [{ card, index, label, p }])),
  );
  const tests = [...new Map(all.map((test) => [`${test.label} ${test.p}`, test])).values()];
  if (tests.length < 2 || new Set(tests.map(({ index }) => index)).size < 2) return undefined;
  const adjusted = holm(tests.map(({ p }) => p));
  const cutoff = tests.map(({ p }) => p).sort((a, b) => a - b)[MOST_ROWS - 1] ?? 1;
  const rows = tests.flatMap(({ card, label, p }, at) =>
    p > cutoff
      ? []
      : [[`${card.title}${card.standing === "exploratory" ? " (exploratory)" : ""}`, label, format.p(p), format.p(adjusted[at])]],
  );
  const below = (values: number[]): string => count(values.filter((p) => p < 0.05).length);
  const text =
    `This report has ${plural(tests.length, "test")}, and the more there are, the likelier it is that one is significant by chance. ` +
    `Below 0.05: ${below(tests.map(({ p }) => p))} on their own, and ${below(adjusted)} after Holm’s adjustment for all of them.`;
  return {
    title: "All the tests together",
    blocks: [
      paragraph(text),
      table(["Card", "Test", "p", "Holm p"], rows.slice(0, MOST_ROWS), { labelColumns: 2, note: cutNote(tests.length, "smallest") }),
    ],
  };
}

function movement(label: string, before: Headline | undefined, now: Headline | undefined, format: Format): string[] {
  const [old, current] = [before?.estimate ?? NaN, now?.estimate ?? NaN];
  const write = format.like(Math.abs(current - old), old, current);
  const change = old === current ? "none" : `${current > old ? "+" : ""}${write(current - old)}`;
  const both = (show: (headline: Headline) => string | undefined): string =>
    [...new Set([before, now].map((each) => (each && show(each)) ?? NO_VALUE))].join(" → ");
  return [label, write(old), write(current), change, both(({ n }) => (n === undefined ? n : count(n))), both(({ p }) => format.p(p))];
}

/** How each estimate has moved. `earlier` are the same cards, run on the data as it was. */
export function comparisonSection(title: string, earlier: readonly Card[], cards: readonly Card[]): Section {
  const format = new Format();
  const rows = cards.flatMap((card, index) => {
    const then = earlier[index];
    if (card.error || !card.rows) return [];
    const before = new Map(then.error ? [] : then.headlines.map((headline) => [headline.label, headline]));
    const now = new Map(card.headlines.map((headline) => [headline.label, headline]));
    return [...new Set([...now.keys(), ...before.keys()])].map((label) =>
      movement(`${card.title}: ${label}`, before.get(label), now.get(label), format),
    );
  });
  const faults = [...new Set(earlier.flatMap(({ error }, index) => (error && !cards[index].error ? [error.message] : [])))];
  const grid = table(["Estimate", "Then", "Now", "Change", "n", "p"], rows.slice(0, MOST_ROWS), { note: cutNote(rows.length, "first") });
  return {
    title,
    leading: true,
    blocks: [
      rows.length > 0 ? grid : paragraph("No card has an estimate from the data."),
      ...faults.map((message) => paragraph(`On the earlier data: ${message}`)),
    ],
  };
}
