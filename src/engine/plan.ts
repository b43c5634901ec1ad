import { type Job, loadJob } from "../analyses/run";
import { namedColumns } from "../analyses/shared/options/named-columns";
import { count, list, plural } from "../base/words";
import { caution, paragraph } from "../report/blocks";
import type { Card, Section } from "../report/card";
import type { Options } from "../report/form";
import { namesInFormula } from "../table/prepare";
import { findName } from "../table/table";
import type { AnalysisFile } from "./analysis-file";

type Plan = NonNullable<AnalysisFile["plan"]>;

/** JSON with its keys in order, so that equal values are equal text. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    item !== null && typeof item === "object" && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

/** What of the preparation can change a job's numbers. How the file is decoded and split cannot be foreseen, and does not count. */
function preparationFor(
  { form, options, readsFile }: Job,
  { where, exclude = [], derive = {}, read = {} }: NonNullable<Plan["data"]> = {},
): unknown {
  if (!readsFile) return undefined;
  const used = [...namedColumns(form.fields, options).map(({ name }) => name), ...namesInFormula(where)];
  const derived = Object.entries(derive)
    .reverse()
    .filter(([name, formula]) => findName(used, name) !== undefined && used.push(...namesInFormula(formula), name));
  const onUsed = (byColumn: object = {}): unknown =>
    Object.fromEntries(Object.entries(byColumn).filter(([name]) => findName(used, name) !== undefined));
  const { firstLine, lastLine, missing, labels, types } = read;
  return [
    where?.trim(),
    exclude.map(({ match }) => canonical(match)).sort(),
    derived,
    firstLine,
    lastLine,
    missing,
    onUsed(labels),
    onUsed(types),
  ];
}

/** The same for two cards exactly when they would give the same numbers. Looks do not count. */
async function fingerprint(entry: Options, data: Plan["data"]): Promise<string> {
  const job = await loadJob(entry).catch(() => undefined);
  return canonical(job ? [job.form.type, { ...job.options, title: undefined, digits: undefined }, preparationFor(job, data)] : entry);
}

/** Which cards are as the plan has them, and a section that says what became of the plan. */
export async function standingsOf({ analyses, data }: AnalysisFile, plan: Plan): Promise<{ cards: Card["standing"][]; section: Section }> {
  const planned = await Promise.all(plan.analyses.map((entry) => fingerprint(entry, plan.data)));
  const present = await Promise.all(analyses.map((entry) => fingerprint(entry, data)));
  const cards = present.map((print) => (planned.includes(print) ? "planned" : "exploratory"));
  const absent = plan.analyses.filter((_, index) => !present.includes(planned[index])).map(({ title, type }) => String(title ?? type));
  const then =
    plan.rows === undefined
      ? ""
      : plan.rows === 0
        ? ", before there was any data"
        : `, when the data already had ${plural(plan.rows, "row")}`;
  const exploratory = cards.filter((standing) => standing === "exploratory").length;
  const text = `Locked on ${plan.locked.slice(0, 10)} with ${plural(plan.analyses.length, "analysis", "analyses")}${then}. Cards as planned: ${count(cards.length - exploratory)}. Exploratory: ${count(exploratory)}.`;
  const warning = absent.length > 0 ? [caution(`Planned, but since changed or removed: ${list(absent)}.`)] : [];
  return { cards, section: { title: "The plan", blocks: [paragraph(text), ...warning] } };
}
