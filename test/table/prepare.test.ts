import fc from "fast-check";
import { expect, test } from "vitest";
import { Problem } from "../../src/base/problem";
import { keyOf } from "../../src/table/exclude";
import { prepare } from "../../src/table/prepare";
import { cellsOf, tableOf } from "../support/read";
import { card, cautionsOf, failure, report, values } from "../support/run";

const TEXT = "x,Mass (kg),kind,day\n1,2,a,2024-01-01\n2,,b,2024-01-03\n4,8,a,2024-02-01\n";
const table = await tableOf(TEXT);
const derived = (formula) => cellsOf(prepare(table, { derive: { result: formula } }).table.column("result"));

test.each([
  ["-x^2", [-1, -4, -16]],
  ["2^-x * 2 ** 3 ^ 0", [1, 0.5, 0.125]],
  ["x - 1 - 1", [-1, 0, 2]],
  ["`mass (KG)` / x", [2, null, 2]],
  ["rowMean(x, `Mass (kg)`)", [1.5, null, 6]],
  ["x - median(x) + mean(`Mass (kg)`)", [4, 5, 7]],
  ["round(0.15, 1) + 0 * x", [0.1, 0.1, 0.1]],
  ["round(-0.35, 1) + 0 * x", [-0.3, -0.3, -0.3]],
  ["round(250, -2) + 0 * x", [200, 200, 200]],
  ["round(x / 2) + round(1.234, 2)", [1.23, 2.23, 3.23]],
  ['not x > 1 or kind = "b"', [1, 1, 0]],
  ["isMissing(`Mass (kg)`) || `Mass (kg)` > 5", [0, 1, 1]],
  ["!(`Mass (kg)` > 5)", [1, null, 0]],
  ['kind in ("b", "z") && x not in (1, 4)', [0, 1, 0]],
  ['if(x >= 2, "big", kind)', ["a", "big", "big"]],
  ['day - "2024-01-01"', [0, 2, 31]],
  ['day >= "3 Jan 2024"', [0, 1, 1]],
  ["row * 10 + line", [12, 23, 34]],
])("%s", (formula, expected) => {
  expect(derived(formula)).toEqual(expected);
});

test.each([
  ["x + * 2", 4, /a number, a column or text/],
  ["x + knd", 4, /no column “knd”. Did you mean “kind”/],
  ["Mass (kg) * 2", 0, /needs backticks/],
  ["1 < x < 3", 6, /cannot be chained/],
  ["kind * 2", 0, /“kind” holds text/],
  ["day > 2024-01-01", 4, /only be compared with a date/],
  ["constructor(x)", 0, /no function/],
  [`${"(".repeat(5000)}x`, 200, /nested more than 200/],
])("the fault in a formula is pointed at %#", async (formula, position, message) => {
  expect(await failure(TEXT, { type: "summary" }, { derive: { result: formula } })).toMatchObject({
    formula: { position },
    message: expect.stringMatching(message),
  });
});

test("no formula crashes", () => {
  const words = [
    "x",
    "kind",
    "day",
    "`Mass (kg)`",
    "row",
    "1",
    "0",
    "1e999",
    '"a"',
    '"2024-01-02"',
    "+",
    "-",
    "*",
    "/",
    "^",
    "==",
    "<",
    "and",
    "or",
    "not",
    "in",
    "(",
    ")",
    ",",
    "if(",
    "log(",
    "mean(",
    "round(",
    "rowMean(",
    "isMissing(",
    "__proto__",
    "`",
    '"',
  ];
  const formula = fc.oneof(
    fc.array(fc.constantFrom(...words), { maxLength: 9 }).map((parts) => parts.join(" ")),
    fc.string(),
  );
  const survives = (text) => {
    try {
      return derived(text).length === 3 && prepare(table, { where: text }).table.rowCount <= 3;
    } catch (error) {
      return error instanceof Problem;
    }
  };
  fc.assert(fc.property(formula, survives), { seed: 1, numRuns: 20_000 });
});

test("a logarithm of zero is left out with its line", async () => {
  const result = await card("v\n1\n0\n3\n5\n", { type: "t-test", y: "logged" }, { derive: { logged: "log(v)" } });
  expect(cautionsOf(result)).toMatch(/“logged” is not a number \(“log\(0\)”\)/);
  expect(result.rows.leftOut[0].places).toEqual([3]);
});

test("rows are excluded, then derived, then filtered, and each step is counted", async () => {
  const data = { exclude: [{ match: { v: "100.0" }, reason: "typo" }], derive: { centred: "v - mean(v)" }, where: "row > 1" };
  const result = await card("v\n1\n100\n3\n5\n7\n", { type: "summary", columns: ["centred"], where: "v < 7" }, data);
  expect(result.values.columns[0]).toMatchObject({ n: 2, mean: 0 });
  expect(result.rows.leftOut.map(({ reason, places }) => [reason, places])).toEqual([
    ["excluded where v is “100.0” (typo)", [3]],
    ["outside the filter row > 1", [2]],
    ["outside the filter v < 7", [6]],
  ]);
  expect((await failure(TEXT, { type: "summary" }, { exclude: [{ match: { kind: "z" } }] })).message).toMatch(/kind is “z” matches no row/);
});

test("a row's key is its fewest labels, and says when it has twins", async () => {
  const plate = await tableOf("mouse,well,v\nm1,A,1.5\nm1,B,2.5\nm2,A,3.5\nm2,B,4.5\nm3,C,4.5\nm3,C,4.5\nm4,D,5.5\n");
  expect(keyOf(plate, 1)).toEqual({ match: { mouse: "m1", well: "B" }, rows: 1 });
  expect(keyOf(plate, 6)).toEqual({ match: { mouse: "m4" }, rows: 1 });
  expect(keyOf(plate, 4).rows).toBe(2);
});

test("stacked files match columns by name, convert time units, and are told apart by their folders", async () => {
  const files = { "old/run.csv": "t,n\n1 ms,1\n3 ms,2\n", "new/run.csv": "# new\nN,T\n1,5000 us\n2,oops\n3,7000 us\n" };
  const { cards, files: spans } = await report(files, [{ type: "t-test", y: "t", by: "file" }]);
  expect(cards[0].values).toMatchObject({ estimate: 4, samples: [{ name: "new/run" }, { name: "old/run" }] });
  expect([spans, cards[0].rows.leftOut[0].places]).toEqual([
    [
      { name: "old/run.csv", offset: 0 },
      { name: "new/run.csv", offset: 3 },
    ],
    [7],
  ]);
  expect((await values(files, { type: "summary", where: "row == 1" })).rows).toBe(2);
});

test("a split that fails holds its error, and the others get Holm-adjusted p-values", async () => {
  const { splits } = await values("g,v\nb10,1\nb10,3\nb10,4\nb2,5\nb2,5\na,1\na,2\na,2.5\n", { type: "t-test", y: "v", split: "g" });
  expect(splits).toMatchObject([
    { name: "a", pAdjusted: 2 * splits[0].values.p },
    { name: "b2", error: { code: "constant" } },
    { name: "b10" },
  ]);
});

test("doses keep their unit as groups, and are found by their number or their text", async () => {
  const text = "dose,y\n10 mg,1\n10 mg,2\n5 mg,4\n5 mg,6\n5mg,8\nvehicle,0\nvehicle,1\n";
  const { groups } = await values(text, { type: "summary", by: "dose" });
  expect(groups.map(({ name, rows }) => [name, rows])).toEqual([
    ["5 mg", 3],
    ["10 mg", 2],
    ["vehicle", 2],
  ]);
  expect(await values(text, { type: "t-test", y: "y", by: "dose", groups: [5, "10 mg"] })).toMatchObject({ estimate: 4.5 });
  for (const where of ['dose != "vehicle"', 'dose in ("5 mg", "10 mg")', "dose > 0"])
    expect((await values(text, { type: "summary", where })).rows).toBe(5);
});
