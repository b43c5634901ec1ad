import fc from "fast-check";
import { expect, test } from "vitest";
import { converterFor } from "../../src/table/read/convert";
import { cellsOf, open, read } from "../support/read";
import { card, cautionsOf, failure } from "../support/run";

const days = (iso) => Date.parse(iso) / 86_400_000;
const fileOf = (cells, delimiter = "\t") => `k${delimiter}v\n${cells.map((cell, row) => `r${row}${delimiter}"${cell}"\n`).join("")}`;
const columnOf = async (cells, delimiter) => (await open(fileOf(cells, delimiter))).column("v");

test.each([
  [
    ["1,742", "0,318"],
    [1.742, 0.318],
  ],
  [
    ["1,742", "2,000,500"],
    [1742, 2000500],
  ],
  [
    ["1.742", "3,5"],
    [1742, 3.5],
  ],
  [
    ["1 234,5", "12'000"],
    [1234.5, 12000],
  ],
  [
    ["12,34,567.5", "8"],
    [1234567.5, 8],
  ],
  [
    ["(12.5)", "−3", "+4", "7-", ".5", "1e-3"],
    [-12.5, -3, 4, -7, 0.5, 0.001],
  ],
  [["26%", "5.5 %", "0"], [26, 5.5, 0], "%"],
  [["$1,200.50", "($3.00)", "4"], [1200.5, -3, 4], "$"],
  [["1.2 ms", "950 µs", "1.4 ms", "2 s"], [1.2, 0.95, 1.4, 2000], "ms"],
  [
    ["1", "", "NA", "n/a", "NaN", "---", "***", "#DIV/0!", "-", "2"],
    [1, null, null, null, null, null, null, null, null, 2],
  ],
  [
    ["31/01/2024", "01/02/2024"],
    [days("2024-01-31"), days("2024-02-01")],
  ],
  [
    ["1/31/24", "2/1/24 6:00 PM"],
    [days("2024-01-31"), days("2024-02-01T18:00Z")],
  ],
  [
    ["3 Feb 2024", "Feb 4, 2024", "05.02.2024", "2024-02-06T12:00:00+02:00", "2024-02-30"],
    [days("2024-02-03"), days("2024-02-04"), days("2024-02-05"), days("2024-02-06T10:00Z"), null],
  ],
  [
    ["NA", "EU", "NA"],
    ["NA", "EU", "NA"],
  ],
  [
    ["NA", "Europe", "None", "-"],
    [null, "Europe", "None", "-"],
  ],
  [
    ["007", "7"],
    ["007", "7"],
  ],
  [
    ["9007199254740993", "9007199254740992"],
    ["9007199254740993", "9007199254740992"],
  ],
  [
    [" Ko\u0308ln", "Köln\u00a0"],
    ["Köln", "Köln"],
  ],
])("%j", async (cells, expected, unit) => {
  const column = await columnOf(cells);
  expect(cellsOf(column)).toEqual(expected.map((value) => (typeof value === "number" ? expect.closeTo(value, 9) : value)));
  expect(column.unit).toBe(unit);
});

test("a mark that could be either is settled by the other columns, then by the separator, or else asked about", async () => {
  expect((await read("a\tb\n1,742\t0,5\n2,318\t1,5\n")).a).toEqual([1.742, 2.318]);
  expect(cellsOf(await columnOf(["1,742", "2,318"], ";"))).toEqual([1.742, 2.318]);
  expect(cellsOf(await columnOf(["1,742", "2,318"], ","))).toEqual([1742, 2318]);
  expect(await failure(fileOf(["1,742", "2,318"]), { type: "t-test", y: "v" })).toMatchObject({
    code: "ambiguous-decimal",
    place: 2,
    remedies: [{ read: { decimal: "." } }, { read: { decimal: "," } }],
  });
});

test("one mistyped comma does not turn a column's decimals into thousands", async () => {
  expect((await read("a\tb\n1.742\t0.5\n2.318\t1\n1,5\t1\n4.906\t2\n")).a).toEqual([1.742, 2.318, null, 4.906]);
  expect((await columnOf(["1.742", "2.318", "1,5", "4.906"])).doubt.code).toBe("ambiguous-decimal");
});

test("evidence far down a column decides all of it", async () => {
  expect(cellsOf(await columnOf([...new Array(30_000).fill("1,742"), "0,5", "2,25"], ","))[0]).toBe(1.742);
});

test("ambiguous dates and mixed units are asked about when they are used", async () => {
  const where = 'v > "2024-01-15"';
  expect((await failure(fileOf(["01/02/2024", "03/01/2024"]), { type: "summary", where })).code).toBe("ambiguous-date");
  expect(
    (await card(fileOf(["01/02/2024", "03/01/2024"]), { type: "summary", where }, { read: { dateOrder: "day-first" } })).values.rows,
  ).toBe(1);
  expect((await failure(fileOf(["1 kg", "2 kg", "500 g", "700 g"]), { type: "t-test", y: "v" })).message).toMatch(
    /mixes the units “g” and “kg”/,
  );
});

test("a stray cell is left out, listed and flagged", async () => {
  const result = await card(fileOf(["1.4", "<0.5", "2.2", "3"]), { type: "t-test", y: "v" });
  expect(result.rows).toMatchObject({ used: 3, leftOut: [{ count: 1, places: [3], cause: "unreadable" }] });
  expect(cautionsOf(result)).toMatch(/“v” is not a number \(“<0.5”\)/);
});

test("labels that differ only in case are pointed out, and the remedy merges them", async () => {
  const text = "arm,v\ndrug,1\nDrug,2\ndrug,4\nsham,3\nsham,5\n";
  const [{ remedies }] = (await card(text, { type: "summary", by: "arm" })).blocks.filter(({ kind }) => kind === "caution");
  expect((await card(text, { type: "t-test", y: "v", by: "arm" }, { read: remedies[0].read })).values.n).toBe(5);
});

test("the quick way of reading a number agrees with the careful one, in value and in evidence", () => {
  const cell = fc.oneof(
    fc.stringMatching(/^-?[0-9]{0,18}[.,]?[0-9]{0,18}$/),
    fc.stringMatching(/^-?[0-9]{1,4}([.,][0-9]{2,4})?([eE][-+]?[0-9]{1,3})?$/),
  );
  const convert = (text, decimal) => {
    const converter = converterFor({ as: "number", decimal, unit: "" }, []);
    converter.add([[text]], 0);
    return converter.finish();
  };
  const agree = (text, decimal) => {
    // A leading space sends a cell the careful way.
    expect(convert(text, decimal)).toEqual(convert(` ${text}`, decimal));
  };
  fc.assert(fc.property(cell, fc.constantFrom(".", ","), agree), { seed: 1, numRuns: 3000 });
});
