import { count, plural, quote, quoteList } from "../../../base/words";
import { answer, type Caution, caution, type Draft, type Drafts, fold, method, plot, type RCode, table } from "../../../report/blocks";
import type { Headline } from "../../../report/card";
import { type Format, NO_VALUE } from "../../../report/format";
import type { Outcome } from "../../analysis";
import { forestPlot } from "../plots/forest";
import { rCode } from "../present/r-code";
import type { SplitOutcome } from "./compute";
import { splitLines } from "./r-code";

const MOST_FOLDS = 40;
const MOST_CAUTIONS = 3;

type Row = Headline & { name: string; pAdjusted?: number };

/** "linear for “east” and “north”; power for “west”". */
function levelsBy(rows: readonly Row[], key: "verdict" | "finding"): string {
  const clauses = [...new Set(rows.flatMap((row) => row[key] ?? []))].sort().map((word) => {
    const names = rows.filter((row) => row[key] === word).map(({ name }) => name);
    return `${word} for ${names.length > 4 ? plural(names.length, "level") : quoteList(names)}`;
  });
  return clauses.join("; ");
}

function splitAnswer(column: string, rows: readonly Row[], total: number, confidence: number): string {
  const opening = `${rows[0]?.label ?? "The analysis"}, for each of the ${plural(total, "level")} of ${column}.`;
  if (rows.some(({ verdict }) => verdict)) return `${opening} Against the margin, it is ${levelsBy(rows, "verdict")}.`;
  if (rows.some(({ finding }) => finding)) return `${opening} The best is ${levelsBy(rows, "finding")}.`;
  if (rows.every(({ pAdjusted }) => pAdjusted === undefined)) return opening;
  const clear = rows.filter(({ pAdjusted = 1 }) => pAdjusted < 1 - confidence).map(({ name }) => name);
  const where =
    clear.length === 0
      ? "no level is statistically significant, which does not prove that there is no effect"
      : `the result is statistically significant in ${clear.length === total ? "every level" : quoteList(clear)}`;
  return `${opening} After adjusting for ${plural(rows.length, "test")}, ${where}.`;
}

interface Level {
  name: string;
  drafts: Draft[];
}

/** The levels' own cautions, so that none hides in a fold. Those that differ only in their numbers are given once. */
function levelCautions(levels: readonly Level[]): Drafts {
  const byWords = new Map<string, Caution & { names: string[]; alike: string[] }>();
  for (const { name, drafts } of levels) {
    for (const draft of drafts.filter((each) => each.kind === "caution")) {
      const words = draft.text.replace(/(“[^”]*”)|\d[\d.,]*/g, "$1");
      const first = byWords.get(words) ?? { ...draft, names: [], alike: [] };
      byWords.set(words, first);
      (draft.text === first.text ? first.names : first.alike).push(name);
    }
  }
  const all = [...byWords.values()].sort((a, b) => b.names.length + b.alike.length - a.names.length - a.alike.length);
  const rest = [...new Set(all.slice(MOST_CAUTIONS).flatMap(({ names, alike }) => [...names, ...alike]))];
  return [
    ...all
      .slice(0, MOST_CAUTIONS)
      .map(({ names, alike, text, remedies, places }) =>
        caution(
          `For ${quoteList(names)}: ${text}${alike.length > 0 ? ` Much the same holds for ${quoteList(alike)}.` : ""}`,
          remedies,
          names.length === 1 ? places : undefined,
        ),
      ),
    rest.length > 0 && caution(`There are more cautions in the folds for ${quoteList(rest)}.`),
  ];
}

/** The sentences that every level's method has: the test, the resamples and the seed, but not its own Monte Carlo error. */
function sharedMethod(levels: readonly Level[]): string[] {
  const [first = [], ...others] = levels.map(({ drafts }) =>
    drafts.flatMap((draft) => (draft.kind === "method" ? draft.text.split(/(?<=\.) (?=[A-Z])/) : [])),
  );
  return first.filter((sentence) => others.every((own) => own.includes(sentence)));
}

export function presentSplit(
  { detail: { column, parts } }: SplitOutcome,
  present: (outcome: Outcome) => Drafts,
  confidence: number,
  format: Format,
): Drafts {
  const done = parts.flatMap((part) => (part.error ? [] : [part]));
  const rows = done.flatMap(({ name, outcome, pAdjusted }) => (outcome.headline ? [{ ...outcome.headline, name, pAdjusted }] : []));
  const inLine = format.forColumn(rows.map(({ ci }) => ci));
  const columns: [title: string, key: keyof Row, write: (row: Row) => string][] = [
    ["n", "n", ({ n }) => (n === undefined ? NO_VALUE : count(n))],
    ["Estimate", "estimate", ({ estimate = NaN, ci }) => (ci ? format.estimateCells(estimate, ci, inLine)[0] : format.number(estimate))],
    [
      format.level(confidence, rows[0]?.intervalName),
      "ci",
      ({ estimate = NaN, ci }) => (ci ? format.estimateCells(estimate, ci, inLine)[1] : NO_VALUE),
    ],
    ["p", "p", ({ p }) => format.p(p)],
    ["Holm p", "pAdjusted", ({ pAdjusted }) => format.p(pAdjusted)],
    ["Best", "finding", ({ finding }) => finding ?? NO_VALUE],
    ["Verdict", "verdict", ({ verdict }) => verdict ?? NO_VALUE],
  ];
  const shown = columns.filter(([, key]) => rows.some((row) => row[key] !== undefined));
  const estimates = rows.flatMap(({ name, estimate, ci }) => (estimate === undefined ? [] : [{ name, estimate, ci }]));
  const failed = parts.flatMap((part) => (part.error ? [part] : []));
  const rOf = ({ outcome }: (typeof done)[number]): RCode | undefined =>
    present(outcome).find((draft): draft is RCode => Boolean(draft) && (draft as Draft).kind === "r");
  const levels = done.slice(0, MOST_FOLDS).map(({ name, outcome }) => ({ name, drafts: present(outcome).flatMap((draft) => draft || []) }));
  const r = done.length > 0 ? rOf(done[0]) : undefined;
  const withOwnIds = (drafts: Drafts, prefix: string): Drafts =>
    drafts.map((draft) => (draft && "id" in draft ? { ...draft, id: `${prefix}/${draft.id}` } : draft));
  return [
    answer(splitAnswer(column, rows, parts.length, confidence)),
    estimates.length > 0 &&
      plot("splits", () =>
        forestPlot({ axis: rows[0].label, rows: estimates, reference: rows[0].reference, margin: rows[0].margin }, format),
      ),
    rows.length > 0 &&
      table(
        [column, ...shown.map(([title]) => title)],
        rows.map((row) => [row.name, ...shown.map(([, , write]) => write(row))]),
      ),
    ...failed.slice(0, 5).map(({ name, error }) => caution(`No result for ${quote(name)}. ${error.message}`)),
    failed.length > 5 && caution(`${plural(failed.length - 5, "more level")} gave no result.`),
    ...levelCautions(levels),
    ...levels.map(({ name, drafts }) => fold(`split:${name}`, `${column}: ${name}`, () => withOwnIds(drafts, `split:${name}`))),
    r &&
      rCode(
        () =>
          splitLines(
            column,
            done.map((part) => [part.name, rOf(part)?.lines() ?? []]),
          ),
        r.note,
      ),
    method(
      [
        ...sharedMethod(levels),
        `Each level of ${column} is analysed on its own, and its intervals are not adjusted. Levels need not differ just because one is statistically significant and another is not.`,
      ].join(" "),
    ),
  ];
}
