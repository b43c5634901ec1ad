import * as z from "zod/mini";
import type { ColumnProfile, Options } from "../../../report/form";
import type { DataLayout } from "../../analysis";
import { column, level, optional, sampleOptions, wholeNumber } from "./common";
import { noted } from "./fields";
import { groupings } from "./guess";

/** Exact tests take time with the root of the count, and whole numbers must stay exact when they are summed. */
export const MOST_TRIALS = 1e12;

/** The labels that count as a success by default. */
export const YES = /^(?:1|true|yes)$/i;

/** The names of a column that says how many cases each row stands for. */
export const FREQUENCY = /^(?:counts?|freq|frequency|n|number|cases|total)$/i;

const TRIALS =
  /(?:^|[^a-z])(?:trials|visitors|visits|users|sessions|impressions|views|attempts|total|sent|exposed|tested|patients|n)(?:$|[^a-z])/i;
const SUCCESSES = /conver|success|click|order|purchase|sign.?up|hits|wins|events|cases|positive|passed|opened|respon|cured|deaths/i;
const GOOD = /^(?:y|t|success|pass|win|won|hit|positive|alive|survived|cured|converted)/i;
const OUTCOME =
  /conver|success|click|bought|outcome|result|won|pass|cured|surviv|died|dead|finish|respon|churn|retain|^(?:is|has)[ _]|ed$/i;

/** The options that `selectTallies` reads. */
export const tallyOptions = {
  y: optional(column("any"), {
    title: "Outcome",
    description: "The column of outcomes, such as yes and no, or of counts of successes.",
    main: true,
  }),
  success: optional(level("y"), {
    title: "Success is",
    description: "The outcome to count. By default 1, true or yes.",
    main: true,
    when: { trials: false },
    unset: "1, true or yes",
  }),
  trials: optional(column("number"), {
    title: "Out of",
    description: "The column of trials, where each row holds a count of successes.",
    main: true,
    when: { success: false },
    unset: "One a row",
  }),
  by: sampleOptions.by,
  groups: sampleOptions.groups,
  counts: optional(
    z.array(z.tuple([noted(wholeNumber(0, MOST_TRIALS), { title: "Successes" }), noted(wholeNumber(1, MOST_TRIALS), { title: "Out of" })])),
    { description: "Successes and trials for each group, in place of a file.", main: true },
  ),
  names: optional(z.array(z.string()), { title: "Group names", description: "A name for each of the typed counts." }),
};

/** The two-valued columns, likeliest outcome first. */
export function binaryOutcomes(columns: readonly ColumnProfile[]): ColumnProfile[] {
  const score = (each: ColumnProfile): number =>
    8 * Number(each.atCursor ?? false) +
    4 * Number(OUTCOME.test(each.name)) +
    2 * Number(each.levels?.some((label) => YES.test(label)) ?? false) +
    columns.indexOf(each) / columns.length;
  return columns
    .filter(({ type, distinct, identifier, fractional }) => distinct === 2 && type !== "date" && !identifier && !fractional)
    .sort((a, b) => score(b) - score(a));
}

/** The likeliest two-valued outcome, with its success where that is not the default. */
export function guessOutcome(columns: readonly ColumnProfile[]): { y: string; success?: string } | undefined {
  const [outcome] = binaryOutcomes(columns);
  if (!outcome) return undefined;
  const { levels = [] } = outcome;
  const success = levels.some((label) => YES.test(label)) ? undefined : (levels.find((label) => GOOD.test(label)) ?? levels.at(-1));
  return { y: outcome.name, ...(success !== undefined && { success }) };
}

function guessTallies(columns: readonly ColumnProfile[]): Options | undefined {
  const whole = columns.filter(({ type, fractional }) => type === "number" && !fractional);
  const y = whole.find(({ name }) => SUCCESSES.test(name));
  const trials = whole.find((each) => each !== y && TRIALS.test(each.name));
  if (y && trials) {
    // With one row for each arm, the arms' column looks like an ID.
    const by = groupings(columns).find((each) => each !== y && each !== trials) ?? columns.find(({ type }) => type === "category");
    return { y: y.name, trials: trials.name, ...(by && { by: by.name }) };
  }
  const outcome = guessOutcome(columns);
  const by = groupings(columns).find((each) => each.name !== outcome?.y && each.distinct <= 6);
  return outcome && { ...outcome, ...(by && { by: by.name }) };
}

export const tallyLayouts: DataLayout[] = [
  { label: "Outcomes or counts in the file", options: ["y", "success", "trials", "by", "groups"], guess: guessTallies },
  {
    label: "Typed counts",
    options: ["counts", "names"],
    typed: true,
    guess: () => ({
      counts: [
        [60, 500],
        [42, 500],
      ],
    }),
  },
];
