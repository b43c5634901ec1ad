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
