import { Problem } from "../../base/problem";
import { quote } from "../../base/words";
import { isConstant } from "../../stats/describe";
import type { Table } from "../../table/table";
import { selectSamples } from "../shared/select/samples";
import { testMeans, testMoments, type TTestOutcome } from "../shared/t-test/compute";
import type { Options } from "./declaration";

function testSummaries(summaries: NonNullable<Options["summaries"]>, options: Options): TTestOutcome {
  const stray = (["y", "by", "columns", "paired", "pairBy", "unit", "where", "split"] as const).find((name) => options[name]);
  if (stray) {
    const wayOut = stray === "paired" ? "For pairs, give one summary, of their differences." : "Use either the summaries or the file.";
    throw new Problem("bad-option", `“summaries” and ${quote(stray)} cannot be used together. ${wayOut}`);
  }
  if (summaries.length === 0 || summaries.length > 2)
    throw new Problem(
      "bad-option",
      `A t-test takes one or two summaries, but ${summaries.length} were given. Give the mean, SD and n of each sample.`,
    );
  if (summaries.every((summary) => isConstant(summary)))
    throw new Problem("constant", "Every SD is 0, and constant data gives no measure of its own uncertainty. Check the SDs.");
  const names = summaries.map(({ name }, index) => name || (summaries.length === 1 ? "the sample" : `sample ${index + 1}`));
  if (names[0] === names[1]) throw new Problem("bad-option", `Both summaries are named ${quote(names[0])}. Give each its own name.`);
  const samples = names.map((name) => ({ name, values: new Float64Array(0), places: new Int32Array(0) }));
  const selection = { samples, paired: false, measure: { title: "Value", label: "" }, otherGroups: [], leftOut: [] };
  return testMoments(
    selection,
    summaries.map(({ n, mean, sd }) => ({ n, mean, sd })),
    options,
  );
}

export function compute(table: Table, options: Options): TTestOutcome {
  if (options.summaries) return testSummaries(options.summaries, options);
  return testMeans(selectSamples(table, options, { fewest: options.by === undefined ? 1 : 2, most: 2, size: 2 }), options);
}
