import { loadForm } from "../../src/analyses/run";
import { profileOf } from "../../src/analyses/shared/options/profile";
import { guessOptions } from "../../src/analyses/start";
import { visibleFields } from "../../src/report/form";
import { Reader } from "../../src/table/read/reader";
import { bytesOf, cores, csv } from "./run";
import { sampler } from "./variates";

/** Columns on which every analysis that reads a file can find something to do. */
export function ordinaryColumns(n = 48, seed = 3) {
  const { normal, integers } = sampler(seed);
  const rounded = (values) => Array.from(values, (value) => Number(value.toFixed(3)));
  const dose = Array.from({ length: n }, (_, row) => 1 + (row % 8));
  return {
    arm: dose.map((_, row) => (row % 3 === 0 ? "drug" : "placebo")),
    site: Array.from(integers(n, 3), (site) => ["east", "north", "west"][site]),
    cured: Array.from(integers(n, 2), (hit) => (hit ? "yes" : "no")),
    dose,
    before: rounded(normal(n, 20, 3)),
    after: rounded(normal(n, 0, 1).map((noise, row) => 8 + (30 * dose[row]) / (3 + dose[row]) + noise)),
  };
}

export async function profiles(text) {
  const reader = new Reader(bytesOf(text), {});
  await reader.load(reader.layout.names, cores);
  return reader.layout.names.map((name) => profileOf(reader.column(name)));
}

/** What the panel would start with in each layout of an analysis, and that again with each choice changed. */
export async function entriesOf(type, withChoices = false) {
  const form = await loadForm(type);
  const columns = await profiles(csv(ordinaryColumns()));
  const quick = form.fields.some(({ name }) => name === "resamples") ? { resamples: 200 } : {};
  const entries = await Promise.all(
    form.layouts.map(async (_, layout) => ({ type, ...quick, ...(await guessOptions(type, columns, layout)) })),
  );
  const varied = (entry) =>
    visibleFields(form, entry).flatMap(({ name, control }) =>
      control.kind === "flag"
        ? [{ ...entry, [name]: true }]
        : control.kind === "choice"
          ? control.choices.slice(1).map(({ value }) => ({ ...entry, [name]: value }))
          : [],
    );
  return withChoices ? [...entries, ...entries.flatMap(varied)] : entries;
}
