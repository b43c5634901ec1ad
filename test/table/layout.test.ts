import { expect, test } from "vitest";
import { open, read } from "../support/read";
import { failure, report, values } from "../support/run";

const CLEAN = { site: ["east", "west", "east", "north"], depth: [1.5, 20, 3.25, 7], count: [4, 9, 2, 6] };
const ROWS = ["east,1.5,4", "west,20,9", "east,3.25,2", "north,7,6"];
const file = (...lines) => `${lines.flat().join("\n")}\n`;
const clean = file("site,depth,count", ROWS);

test.each(
  Object.entries({
    semicolons: clean.replaceAll(",", ";"),
    "semicolons and decimal commas": clean.replaceAll(",", ";").replaceAll(".", ","),
    tabs: clean.replaceAll(",", "\t"),
    pipes: clean.replaceAll(",", "|"),
    "aligned spaces": clean.replaceAll(",", "    ").replace(/^/gm, "  "),
    "a sep line": `sep=:\n${clean.replaceAll(",", ":")}`,
    "spaces before quotes": clean.replace(/[^,\n]+/g, '"$&"').replaceAll(",", ", "),
    "mixed line ends": "site,depth,count\r\neast,1.5,4\rwest,20,9\neast,3.25,2\r\nnorth,7,6",
    "a byte-order mark": `\ufeff${clean}`,
    "a separator ending each line": clean.replaceAll("\n", ",\n"),
    "titles and comments": file("Lake survey, spring", "", "# by boat", "site,depth,count", ROWS.slice(0, 2), "# lunch", ROWS.slice(2)),
    "padded titles": file("Lake survey,,", "Samples,4,", ",,", "site,depth,count", ROWS, ",,", "Source: our boat,,"),
    "a commented header": file("# site,depth,count", ROWS),
    "a heading over the header": file("Where,Measured,", "site,depth,count", ROWS),
    "a units row": file("site,depth,count", ",m,-", ROWS),
    "joined files": `${file("site,depth,count", ROWS.slice(0, 2))}\ufeff${file("site,depth,count", ROWS.slice(2))}`,
    "empty rows": clean.replaceAll("\n", "\n\n"),
    "a totals row and notes": file("site,depth,count", ROWS, "Total,31.75,21", "", "Measured in May", "(4 rows)"),
    "an unlabelled totals row": file("site,depth,count", ROWS, ",31.75,21"),
    "rows of means and SDs": file("site,depth,count", ROWS, "Mean,7.94,5.25", "SD,8.36,2.99"),
    "full-width digits": clean.replace("20", "２０"),
  }),
)("%s give the clean table", async (_, text) => {
  expect(await read(text)).toEqual(CLEAN);
});

test.each([
  ["no header", "1.5,2\n2.5,4\n", { V1: [1.5, 2.5], V2: [2, 4] }],
  ["no header, with labels", "a,2\nb,4\n", { V1: ["a", "b"], V2: [2, 4] }],
  ["years as names", "land,2019,2020\nA,5,6\nB,7,8\n", { land: ["A", "B"], 2019: [5, 7], 2020: [6, 8] }],
  ["blank and repeated names", ",x,x\n0,1.5,2\n1,3.5,4\n", { V1: [0, 1], x: [1.5, 3.5], "x (2)": [2, 4] }],
  ["one column with decimal commas", "mass\n1,5\n2,25\n", { mass: [1.5, 2.25] }],
  ["one column with units", "run time\n12 ms\n15 ms\n", { "run time": [12, 15] }],
  [
    "keys above two columns",
    "Device,X2\nSamples,3\n\nwell,od\nA1,0.4\nA2,0.6\nA3,0.5\n",
    { well: ["A1", "A2", "A3"], od: [0.4, 0.6, 0.5] },
  ],
  ["a stray cell in the first row", "name,conc\na,n.d.\nb,2\nc,3\n", { name: ["a", "b", "c"], conc: [null, 2, 3] }],
  [
    "a stray cell in a double-spaced file",
    "name,conc\n\na,1\n\nb,n.d.\n\nc,3\n\nd,4\n",
    { name: ["a", "b", "c", "d"], conc: [1, null, 3, 4] },
  ],
  [
    "a stray cell that opens a second paragraph",
    "name,conc\na,1\nb,2\n\nc,n.d.\nd,3\ne,4\nf,5\n",
    { name: [..."abcdef"], conc: [1, 2, null, 3, 4, 5] },
  ],
  [
    "a last label that only sounds like a summary",
    "rating,n\ngood,5\npoor,2\naverage,9\n",
    { rating: ["good", "poor", "average"], n: [5, 2, 9] },
  ],
  ["columns of unequal length", "a,b\n1,2\n3\n4\n", { a: [1, 3, 4], b: [2, null, null] }],
  ["an inch mark", 'pipe,n\n12" steel,1\n"3"" lead",2\n', { pipe: ['12" steel', '3" lead'], n: [1, 2] }],
  ["colours that start like comments", "colour,n\n#ff0000,1\n#00ff00,2\n", { colour: ["#ff0000", "#00ff00"], n: [1, 2] }],
])("%s", async (_, text, table) => {
  expect(await read(text)).toEqual(table);
});

test("every line is a row or is reported, and rows know their lines", async () => {
  const text = file("Title", "x,note", "(cm),", '1,"two', 'lines"', "", "x,note", "2,b", "3", "Total,", "Source: us");
  expect([...(await open(text)).body.lines]).toEqual([4, 8, 9]);
  expect((await report(text, [])).readings[0].notes.map((note) => note.text)).toEqual([
    "Set aside line 1: before the data.",
    "Set aside line 3: units.",
    "Set aside line 6: empty.",
    "Set aside line 7: the header again.",
    "Set aside line 10: totals.",
    "Set aside line 11: notes.",
    "1 row has fewer cells than the header (line 9). The last cells count as missing.",
  ]);
});

test("each decision can be overruled", async () => {
  expect(
    await read("1;2\nskip\n3;4,500\n-99;6\n7;8\n", {
      delimiter: ";",
      headerLine: 1,
      firstLine: 3,
      lastLine: 4,
      decimal: ".",
      missing: ["-99"],
    }),
  ).toEqual({ 1: [3, null], 2: [4500, 6] });
  expect(await read("sex\n0\n1\n", { labels: { sex: { 0: "M", 1: "F" } } })).toEqual({ sex: ["M", "F"] });
  expect(await read("id\n007\n8\n", { types: { ID: "number" } })).toEqual({ id: [7, 8] });
});

test.each([
  ['x,note\n1,ok\n2,"open\n3,ok\n', /quote that opens on line 3/],
  ['x,note\n1,"open\n2,ok\n3,"other"\n', /quote that opens on line 2/],
  ["x,y\n1,2\n3,4,5\n6,7\n", /line 3 has 3 cells, but the header has 2/],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0), /Excel workbook/],
  [Buffer.from("caf\xe9,n\nx,1\n", "latin1"), /not valid UTF-8/],
  ["x\n1\n2\0\n", /zero byte on line 3/],
  ["1,2\n3,4\n", /No header line was found/],
])("a file that cannot be read names its line or cause %#", async (content, message) => {
  expect((await failure(content, { type: "summary", columns: ["x"] })).message).toMatch(message);
});

test("other encodings are read when told, or by their mark, and Windows-1252 is offered first", async () => {
  const western = Buffer.from("price \x80\n1\n2\n", "latin1");
  expect((await failure(western, { type: "summary" })).remedies[0].read).toEqual({ encoding: "windows-1252" });
  expect((await values(western, { type: "summary" }, { read: { encoding: "windows-1252" } })).columns[0].name).toBe("price €");
  expect((await values(Buffer.from("\ufeffµg\n1\n2\n", "utf16le"), { type: "summary" })).columns[0]).toMatchObject({
    name: "µg",
    mean: 1.5,
  });
});
