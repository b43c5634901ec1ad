import type { ColumnProfile } from "../../../report/form";
import { type Column, holdsNumbers, labelCounts } from "../../../table/column";
import { levelsOf } from "../../../table/labels";

const SUBJECT =
  /^(?:subject|subj|participant|patient|student|pupil|mouse|rat|animal|donor|respondent|person|individual|child|user|customer|rider|specimen)s?(?: (?:id|no|number|code))?$|^id$|\bid$/;
const NUMBERING =
  /^(?:index|idx|#|no|nr|number|row|line|rank|run|rep|replicate|iteration|trial|obs|observation|case|key|uuid|unnamed: \d+)$|\b(?:number|no|index|zip|postcode)$/;
const AXIS = /^(?:[txn]|time|year|month|week|day|hour|age|dose|size)s?\b/;
const PROFILED_ROWS = 5000;

function words(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_.]+/g, " ")
    .trim()
    .toLowerCase();
}

/** Whether a column's name says that it tells subjects apart. */
export function namesSubjects(name: string): boolean {
  return SUBJECT.test(words(name));
}

export function profileOf(column: Column): ColumnProfile {
  const { name, type } = column;
  const named = namesSubjects(name) || NUMBERING.test(words(name));
  if (!holdsNumbers(column)) {
    const counts = labelCounts(column).filter((times) => times > 0);
    const present = counts.reduce((total, times) => total + times, 0);
    return {
      name,
      type,
      present,
      distinct: counts.length,
      levels: counts.length === 2 ? levelsOf(column).map((code) => column.labels[code]) : undefined,
      identifier: named || counts.length === present,
      fractional: false,
      regular: false,
    };
  }
  const step = Math.ceil(column.values.length / PROFILED_ROWS);
  const values = column.values.filter((value, row) => row % step === 0 && !Number.isNaN(value));
  const levels = Float64Array.from(new Set(values)).sort();
  const gap = levels[1] - levels[0];
  const fractional = !levels.every(Number.isInteger);
  const counting =
    column.values.length > 3 &&
    column.values[0] <= 1 &&
    column.values.subarray(0, 50).every((value, row) => value === column.values[0] + row);
  return {
    name,
    type,
    unit: column.unit,
    present: values.length,
    distinct: levels.length,
    levels: levels.length === 2 ? Array.from(levels, String) : undefined,
    identifier: !fractional && (named || (counting && !AXIS.test(words(name)))),
    fractional,
    regular: levels.length > 2 && levels.every((value, index) => Math.abs(value - levels[0] - index * gap) < 1e-6 * gap * (index + 1)),
  };
}
