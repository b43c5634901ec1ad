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
  [
    "a second row of names over two columns",
    "arm,time\nWhich arm?,How long?\na,1\nb,2\na,3\nb,4\n",
    { arm: [..."abab"], time: [1, 2, 3, 4] },
  ],
  ["a heading over two columns", "Details,Values\narm,time\na,1\nb,2\na,3\nb,4\n", { arm: [..."abab"], time: [1, 2, 3, 4] }],
  ["questions under two names", "Q1,Q2\nHow tall are you,Your weight?\n1,2\n3,4\n5,6\n", { Q1: [1, 3, 5], Q2: [2, 4, 6] }],
  ["a heading over IDs and numbers", "Who,What\nid,time\nM1,1\nM2,2\nM3,3\n", { id: ["M1", "M2", "M3"], time: [1, 2, 3] }],
  ["an uncommon unit over two columns", "arm,score\n,points\na,1\nb,2\na,3\nb,4\n", { arm: [..."abab"], score: [1, 2, 3, 4] }],
  ["a word for a group's first value", "arm,time\na,lost\nb,2\na,3\nb,4\na,5\n", { arm: [..."ababa"], time: [null, 2, 3, 4, 5] }],
  ["a first row with no results", "u,v\nND,ND\n4,3\n6,3\n7,3\n", { u: [null, 4, 6, 7], v: [null, 3, 3, 3] }],
  ["a first sample with no results", "id,u,v\na,ND,BDL\nb,4,3\nc,6,3\n", { id: [..."abc"], u: [null, 4, 6], v: [null, 3, 3] }],
  [
    "labels with colons, and gaps in the last row",
    "at,a,b,c\nx: 1,1,2,3\nx: 2,6,,\n",
    { at: ["x: 1", "x: 2"], a: [1, 6], b: [2, null], c: [3, null] },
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

test("totals among the data are pointed out, but not a group called total", async () => {
  const notes = async (text, data) => (await report(text, [], data)).readings[0].notes.map((note) => note.text).join(" ");
  expect(await notes("g,v\na,1\na,2\na Total,3\nb,4\nb,5\nb Total,9\nGrand Total,12\n")).toMatch(/counted as data, as on lines 4 and 7/);
  expect(await notes("g,v\nTotal,7\na,1\nb,2\nc,4\n")).toMatch(/counted as data, as on line 2/);
  expect(await notes("g,v\npartial,1\npartial,2\ntotal,4\ntotal,6\n")).toBe("");
  expect(await notes("g,v\na,1\n", { read: { types: { h: "category" } } })).toMatch(/set for “h”, but this file has no such column/);
});

test("a column that uses both decimal marks does not guess at thousands", async () => {
  const text = "id;x\na;1.5\nb;2,5\nc;3.5\nd;1,250\n";
  expect((await failure(text, { type: "t-test", y: "x" })).message).toMatch(/“1,250” on line 5 could be a decimal mark/);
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
  ["name      x\nNew York  1\nParis     2\nRome      3\n", /line 2 has 3 cells, but the header has 2/],
  ["x\ty\nr1\t1.5\t2\nr2\t2.5\t3\n", /write.table has it, add a name/],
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

test("a long note whose last line looks like data does not hide the totals above it", async () => {
  const note = `"Source: ${"a long remark ".repeat(45)}\nSmith et al., 2020, Nature",,`;
  const reader = await open(`site,x,y\na,1,11\nb,2,12\nc,3,14\nd,4,13\nTotal,10,50\n${note}\n`);
  expect([...reader.body.lines]).toEqual([2, 3, 4, 5]);
});
