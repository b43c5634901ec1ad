import fc from "fast-check";
import { expect, test } from "vitest";
import { hasGaps, labelCounts } from "../../src/table/column";
import { Reader } from "../../src/table/read/reader";
import { cellsOf, open, outcomeOf } from "../support/read";
import { sampler } from "../support/variates";
import { bytesOf, cores } from "../support/run";

const SMALL_BLOCKS = 40;
const PIECES = [
  '"',
  '""',
  ",",
  ";",
  "\n",
  "\r\n",
  "\r",
  "1",
  "2,5",
  "0.5",
  "NA",
  "é",
  " ",
  "#",
  "x",
  '"a\nb"',
  "Total",
  "id,size,note\n",
  "<3",
  "01/02/2024",
  "5%",
  "\ufeff",
  "\t",
];
const snippet = fc.array(fc.constantFrom(...PIECES), { maxLength: 3 }).map((pieces) => pieces.join(""));
const start = `id,size,note\n${Array.from({ length: 40 }, (_, row) => `${row},${row}.5,${["plain", '"with, comma"', '"two\nlines"', '3" bare'][row % 4]}\n`).join("")}`;

test("any sequence of edits gives the same table as reading afresh", async () => {
  const edit = fc.record({ at: fc.oneof(fc.nat(start.length + 20), fc.nat(14)), removed: fc.nat(12), text: snippet, undone: fc.boolean() });
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 8 }), async (edits) => {
    let [text, previous] = [start, await open(start, {}, undefined, SMALL_BLOCKS)];
    for (const change of edits) {
      const edited = text.slice(0, change.at) + change.text + text.slice(change.at + change.removed);
      const incremental = await outcomeOf(async () => {
        previous = new Reader(bytesOf(edited), {}, previous, SMALL_BLOCKS);
        await previous.load(["size"], cores);
        await previous.load(previous.layout.names, cores);
        return previous;
      });
      expect(incremental).toEqual(await outcomeOf(() => open(edited)));
      if (!change.undone) text = edited;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test("an edit re-reads only its own block, and leaves the other columns the same objects", async () => {
  const text = `a,b\n${Array.from({ length: 5000 }, (_, row) => `${row},${row}\n`).join("")}`;
  const before = await open(text, {}, undefined, 1000);
  const after = new Reader(bytesOf(text.replace("\n2500,2500\n", "\n2500,9\n")), {}, before, 1000);
  let blocksRead = 0;
  await after.load(["a", "b"], { ...cores, map: (kernel, input, plan) => ((blocksRead += plan.chunks), cores.map(kernel, input, plan)) });
  expect(blocksRead).toBe(1);
  expect(after.column("a")).toBe(before.column("a"));
  expect(after.column("b").values[2500]).toBe(9);
});

test("a cell longer than a block, and than a slice, is read whole", async () => {
  const long = "line\n".repeat(20_000);
  const reader = await open(`n,note\n1,"${long}"\n2,b\n3,"${long}"\n4,c\n`, {}, undefined, 1000);
  expect([...reader.body.lines]).toEqual([2, 20_003, 20_004, 40_005]);
});

test("no text makes the reader crash, and every line is accounted for", async () => {
  const text = fc.oneof(
    fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" }).map((pieces) => pieces.join("")),
    fc.string({ unit: "binary" }),
  );
  const options = fc.record(
    {
      headerLine: fc.nat(4),
      firstLine: fc.integer({ min: 1, max: 6 }),
      lastLine: fc.integer({ min: 1, max: 9 }),
      delimiter: fc.constantFrom(",", " ", "none"),
    },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(text, fc.oneof(fc.constant({}), options), async (content, read) => {
    let reader;
    const { body, columns } = await outcomeOf(async () => (reader = await open(content, read, undefined, SMALL_BLOCKS)));
    if (!body) return;
    for (const column of columns) expect(column.values ?? column.codes).toHaveLength(body.lines.length);
    // What the reader noted on the way is what a pass over copies finds.
    for (const column of reader.layout.names.map((name) => reader.column(name))) {
      const copy = { ...column, values: column.values?.slice(), codes: column.codes?.slice() };
      expect(hasGaps(column)).toBe(
        cellsOf(column).some((_, row) => (column.codes ? column.codes[row] < 0 : Number.isNaN(column.values[row]))),
      );
      if (column.codes) expect([...labelCounts(column)]).toEqual([...labelCounts(copy)]);
    }
    if (content.includes('"') || Object.keys(read).length > 0) return;
    const aside = Object.values(body.aside).reduce((total, { count }) => total + count, 0);
    expect(body.lines.length + aside + Number(reader.layout.headerLine > 0)).toBe(
      content.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/).length,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 4000 });
});

test("a file of many blocks, whose columns are read in place, comes out the same whatever its rows' lengths", async () => {
  const { integers } = sampler(9);
  for (const crowded of [[], [300, 330], [300, 900], [1900, 2000]]) {
    const kinds = integers(2000, 40);
    const values = Array.from(kinds, (_, row) => row + 0.5);
    const note = (row) => (row >= crowded[0] && row < crowded[1] ? "x" : kinds[row] === 0 ? '"two\n3.5,lines"' : "a longer remark");
    const text = `v,note\n${values.map((value, row) => `${value},${note(row)}\n${kinds[row] === 1 ? "\n" : ""}`).join("")}`;
    const first = await open(text, {}, undefined, 256);
    const edited = await open(text.replace("\n1000.5,", "\n7,x\n1000.5,"), {}, first, 256);
    expect(cellsOf(first.column("v"))).toEqual(values);
    expect(cellsOf(edited.column("v"))).toEqual(values.toSpliced(1000, 0, 7));
  }
});
