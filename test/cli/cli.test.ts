import { expect, test } from "vitest";
import { useFolder } from "../support/cli";
import { csv, values } from "../support/run";
import { sampler } from "../support/variates";

const { write, gosset, results } = useFolder();

const text = csv({ time: [10, 12, 11, 15, 17, 16.5], arm: ["a", "a", "a", "b", "b", "b"] });
write("trial.csv", text);

test("a command's flags are its analysis's options", async () => {
  const [result] = results(
    "t-test",
    "trial.csv",
    "--y",
    "time",
    "--by",
    "arm",
    "--groups",
    "b",
    "--groups",
    "a",
    "--mu",
    "-1",
    "--equal-variances",
  );
  expect(result.values).toEqual(
    await values(text, { type: "t-test", y: "time", by: "arm", groups: ["b", "a"], mu: -1, equalVariances: true }),
  );
});

test("a list may be given whole as JSON, and a label that looks like one is still a label", () => {
  expect(results("proportion", "--counts", "[[1,2],[3,4]]")[0].values.estimate).toBe(-0.25);
  expect(results("proportion", "--counts", "[1,2]", "--counts", "3,4")[0].values.estimate).toBe(-0.25);
  write("bins.csv", 'bin,v\n"[1,2]",1\n"[1,2]",3\n"[3,4]",6\n"[3,4]",8\n');
  const estimate = (...groups) => results("t-test", "bins.csv", "--y", "v", "--by", "bin", ...groups)[0].values.estimate;
  expect([estimate("--groups", "[3,4]", "--groups", "[1,2]"), estimate("--groups", '["[3,4]","[1,2]"]')]).toEqual([5, 5]);
});

test("a formula keeps its commas, and repeated labels add up", () => {
  const derive = ["--derive", '[z]=if(time>=12, if(arm=="b", 2, 1), 0),w=`[z]` * 2'];
  expect(results("t-test", "trial.csv", "--y", "w", ...derive)[0].values.estimate).toBeCloseTo(14 / 6, 12);
  const [{ values }] = results("summary", "trial.csv", "--columns", "arm", "--labels", "arm=a=one", "--labels", "arm=b=two");
  expect(values.columns[0].counts.map(({ label }) => label)).toEqual(["one", "two"]);
});

test("a tab can be spelled out", () => {
  write("tabs.txt", "a\tb\n1\t2\n");
  for (const tab of ["tab", "\\t"]) expect(results("summary", "tabs.txt", "--delimiter", tab)[0].values.columns).toHaveLength(2);
});

test("the rows of a failed analysis have status 1", () => {
  expect(gosset("t-test", "trial.csv", "--y", "no", "--format", "rows")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/no column/),
  });
});

test("help shows how an analysis's flags are written", () => {
  expect(gosset("help", "t-test").stdout).toContain("--summaries mean=MEAN,sd=SD,n=N,name=NAME …");
});

test("text is the default, and an open end is null in JSON", () => {
  expect(gosset("t-test", "trial.csv", "--y", "time", "--by", "arm").stdout).toMatch(/Mean time is 5.17 lower/);
  expect(results("t-test", "trial.csv", "--y", "time", "--alternative", "less")[0].values.ci[0]).toBeNull();
});

test("one failing analysis does not stop the others, and sets the status to 1", () => {
  write(
    "two.gosset.json",
    '{"version": 1, /* note */ "data": {"file": "trial.csv"}, "analyses": [{"type": "t-test", "y": "no"}, {"type": "summary"},]}',
  );
  expect(gosset("run", "two.gosset.json").status).toBe(1);
  expect(results("run", "two.gosset.json")).toMatchObject([{ error: { code: "unknown-column" } }, { values: { rows: 6 } }]);
});

test.each([
  [["t-tset", "trial.csv"], /Did you mean “t-test”/],
  [["t-test", "trial.csv", "--confidense", "0.9"], /Did you mean --confidence/],
  [["t-test", "trial.csv", "--y"], /--y needs a value/],
  [["t-test", "trial.csv", "--y", "time", "--mu", "x"], /needs a number/],
  [["t-test", "--y", "time"], /Name a data file/],
  [["run", "absent.gosset.json"], /does not exist/],
])("the wrong call %j has status 2", (args, message) => {
  expect(gosset(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a cell cannot send a terminal an escape", () => {
  write("escape.csv", "kind,v\n\u001b[2Jx,1\ny,2\n");
  expect(gosset("summary", "escape.csv").stdout).not.toContain("\u001b");
});

test("any number of threads gives the same digits", () => {
  const v = sampler(1).exponential(500_000);
  write("large.csv", csv({ v, note: Array.from(v, (value) => (value < 1 ? '"two\nlines"' : "plain")) }));
  const [one, two, five] = ["1", "2", "5"].map((threads) =>
    results("bootstrap", "large.csv", "--y", "v", "--resamples", "400", "--threads", threads),
  );
  expect(one[0].values.n).toBe(500_000);
  expect([two, five]).toEqual([one, one]);
});
