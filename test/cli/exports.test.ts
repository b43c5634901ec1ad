import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { useFolder } from "../support/cli";
import { csv } from "../support/run";

const { write, read, path, run, gosset, results } = useFolder();

const HEADER = "<img src=x onerror=alert(1)>";
const LABELS = ["a|b $x_1$", "=1+1"];
const DATA = csv({
  [HEADER]: [10, 12, 11, 15, 17, 16.5, 99, ""],
  arm: [0, 0, 0, 1, 1, 1, 1, 1].map((index) => LABELS[index]),
  id: "abcdefgh",
});
const REPORT = {
  version: 1,
  data: { file: "data.csv", exclude: [{ match: { id: "g" }, reason: "spilled" }] },
  analyses: [
    { type: "t-test", y: HEADER, by: "arm", groups: LABELS, plots: { estimation: { title: "Figure 1", width: 420 } } },
    { type: "bootstrap", y: HEADER, seed: 77, where: 'id != "a"' },
  ],
};
write("data.csv", DATA);
write("report.gosset.json", REPORT);
const exported = (format, ...flags) => gosset("run", "report.gosset.json", "--format", format, ...flags).stdout;

test("a page stands alone, keeps text as text, and says where it came from", () => {
  const page = exported("html");
  expect(page).not.toMatch(/<img|<script|(src|href)="http/);
  expect(page).toContain("&lt;img src=x onerror=alert(1)&gt;");
  expect(page.match(/<svg/g).length).toBeGreaterThan(3);
  for (const fact of [createHash("sha256").update(DATA).digest("hex"), "Made by Gosset 0.", "seed&quot;: 77", "spilled", "id != "])
    expect(page).toContain(fact);
  expect(page).not.toContain(path(""));
});

test("Markdown and LaTeX keep text as text", () => {
  const outsideCode = exported("markdown").replace(/```[^]*?```/g, "");
  expect(outsideCode).toContain(String.raw`| a\|b \$x\_1\$ |`);
  expect(outsideCode).not.toContain("<img");
  expect(exported("latex")).toContain(String.raw`a$|$b \$x\_1\$ &`);
});

test("every format gives the same sentence, to the digit", () => {
  const numbers = exported("sentence", "--card", "1").match(/\d+\.\d+/g);
  expect(numbers).toContain(Math.abs(results("run", "report.gosset.json")[0].values.estimate).toFixed(2));
  for (const format of ["text", "markdown", "html", "latex"]) {
    const document = exported(format);
    for (const number of numbers) expect(document, format).toContain(number);
  }
  expect(exported("apa", "--card", "1")).toMatch(/t\(\d\.\d+\) = −\d.*Left out: 1 row.*spilled/);
});

test("the rows used are a clean CSV that a spreadsheet will not run", () => {
  const [header, ...rows] = exported("rows", "--card", "1").trim().split("\n");
  expect(header).toBe(`${HEADER},arm`);
  expect(rows).toEqual([...[10, 12, 11].map((y) => `${y},${LABELS[0]}`), ...[15, 17, 16.5].map((y) => `${y},'=1+1`)]);
});

test("the R code keeps a date's time of day", () => {
  write("timed.csv", "at,v\n2024-03-04 06:00,1\n2024-03-04 18:00,2\n2024-03-05,4\n2024-03-05 12:00,3\n");
  const text = gosset("regression", "timed.csv", "--y", "v", "--x", "at", "--details").stdout;
  expect(text).toMatch(/colClasses = c\(at = "character"\)[^]*as\.POSIXct/);
});

test("plots are saved on white, with the card's settings", () => {
  for (const format of ["svg", "png", "vega-lite"]) exported("text", "--card", "1", "--plots", "figures", "--plot-format", format);
  expect(read("figures/1-estimation.svg")).toMatch(/<rect [^>]*fill="(white|#fff+)"[^]*Figure 1/);
  expect(read("figures/1-estimation.svg")).not.toContain("<img");
  expect(readFileSync(path("figures/1-estimation.png")).subarray(1, 4).toString()).toBe("PNG");
  expect(JSON.parse(read("figures/1-estimation.vl.json"))).toMatchObject({
    $schema: expect.stringMatching(/vega-lite/),
    datasets: expect.any(Object),
  });
  exported("markdown", "--out", "out/paper.md");
  for (const name of readdirSync(path("out/paper-plots"))) expect(read("out/paper.md")).toContain(`](paper-plots/${name})`);
});

test("nothing is overwritten unasked, and the data never", () => {
  write("notes.txt", "mine");
  symlinkSync(path("data.csv"), path("link.csv"));
  expect(gosset("run", "report.gosset.json", "--out", "notes.txt", "--plots", "unmade")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--force/),
  });
  expect([read("notes.txt"), existsSync(path("unmade"))]).toEqual(["mine", false]);
  for (const name of ["data.csv", "link.csv", "report.gosset.json"])
    expect(gosset("run", "report.gosset.json", "--out", name, "--force").stderr).toMatch(/never writes over/);
  expect(read("data.csv")).toBe(DATA);
  expect(gosset("run", "report.gosset.json", "--out", "notes.txt", "--force").status).toBe(0);
  expect(read("notes.txt")).toContain("t-test");
});

const timings = (slowdown) =>
  csv({
    ms: [...Array(40).keys()].map((run) => (100 + (run % 7)) * (run < 20 ? 1 : slowdown)),
    build: [...Array(40).keys()].map((run) => (run < 20 ? "main" : "pr")),
  });

test("--data runs a saved analysis on another file, and --fail-on outranks a failure", () => {
  const gate = { type: "bootstrap", y: "ms", by: "build", groups: ["pr", "main"], contrast: "ratio", margin: [0.95, 1.05] };
  write("same.csv", timings(1));
  write("slower.csv", timings(1.2));
  write("gate.gosset.json", { version: 1, data: { file: "same.csv" }, analyses: [gate] });
  write("broken.gosset.json", { version: 1, data: { file: "slower.csv" }, analyses: [gate, { type: "t-test", y: "nothing" }] });
  const status = (name, ...flags) => gosset("run", `${name}.gosset.json`, "--fail-on", "above", ...flags).status;
  expect([status("gate"), status("gate", "--data", "slower.csv"), status("broken"), status("broken", "--data", "same.csv")]).toEqual([
    0, 3, 3, 1,
  ]);
});

test("a report is compared with the data as git has it", () => {
  const compared = () => gosset("t-test", "repo/times.csv", "--y", "ms", "--compare-with", "HEAD").stdout;
  const git = (...args) => run("git", "-C", "repo", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  write("repo/times.csv", "ms\n1\n2\n3\n");
  git("init");
  expect(compared()).toMatch(/no committed version of “times.csv”/);
  git("add", ".");
  git("commit", "-m", "Add times");
  write("repo/times.csv", "ms\n1\n2\n3\n10\n");
  expect(compared()).toMatch(/Compared with the last commit[^]*2\.00 +4\.00 +\+2\.00 +3 → 4/);
});
