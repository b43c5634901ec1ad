import { Problem } from "../../../base/problem";
import { quote, quoteList } from "../../../base/words";
import { isConstant, moments } from "../../../stats/describe";
import type { Table } from "../../../table/table";
import { type SampleOptions, type Selection, selectSamples, titleOf } from "./samples";

type Options = SampleOptions & { x?: string; statistic: string };

/** Two columns that are paired by row. The samples are x and then y. */
export interface XySelection extends Selection {
  titles: [x: string, y: string];
}

/** The x and y of a statistic that is one of `ofPairs`, and nothing for any other. */
export function selectXy(table: Table, options: Options, ofPairs: readonly string[]): XySelection | undefined {
  const { x, y, statistic, unit } = options;
  if (!ofPairs.includes(statistic)) {
    if (x === undefined) return undefined;
    throw new Problem(
      "bad-option",
      `With a column “x”, the statistic must be ${quoteList(ofPairs, "or")}, but it is ${quote(statistic)}.`,
      {
        remedies: [
          ...ofPairs.map((name) => ({ label: `Use the ${name}`, set: { statistic: name } })),
          { label: `Leave out ${quote(x)}`, set: { x: null } },
        ],
      },
    );
  }
  if (x === undefined || y === undefined) {
    const [first, second] = options.columns ?? [];
    throw new Problem("missing-option", `A ${statistic} needs one column against another. Choose both (x and y).`, {
      remedies: [
        ...(second
          ? [{ label: `Use ${quote(second)} against ${quote(first)}`, set: { x: first, y: second, columns: null, paired: null } }]
          : []),
        { label: "Use the mean", set: { statistic: null } },
      ],
    });
  }
  const other = (["by", "groups", "pairBy", "columns"] as const).find((name) => options[name] !== undefined);
  if (other) {
    throw new Problem("bad-option", `“x” and ${quote(other)} cannot be used together. For a ${statistic} in each group, use “split”.`, {
      remedies: options.by
        ? [{ label: `Repeat for each ${options.by}`, set: { split: options.by, by: null, groups: null, pairBy: null } }]
        : [],
    });
  }
  const selection = selectSamples(table, { columns: [x, y], paired: true, unit }, { fewest: 2, most: 2, size: 3 });
  const constant = selection.samples.find(({ values }) => isConstant(moments(values)));
  if (constant)
    throw new Problem(
      "constant",
      `Every value of ${quote(constant.name)} is the same, and a ${statistic} needs both columns to vary. Choose another column.`,
    );
  return { ...selection, titles: [titleOf(table.numbers(x)), titleOf(table.numbers(y))] };
}

/** "Slope of yield on rain", "Correlation of yield with rain". */
export function xyLabel(statistic: string, { titles: [x, y] }: XySelection): string {
  return statistic === "slope" ? `Slope of ${y} on ${x}` : `Correlation of ${y} with ${x}`;
}
