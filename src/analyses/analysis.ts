import type * as z from "zod/mini";
import type { Cores } from "../base/cores";
import type { LeftOut } from "../base/left-out";
import type { Drafts } from "../report/blocks";
import type { Headline } from "../report/card";
import type { ColumnProfile, Options } from "../report/form";
import type { Format } from "../report/format";
import type { Table } from "../table/table";

/** One way to give an analysis its data. */
export interface DataLayout {
  label: string;
  /** The options that belong to this layout and not to all of them. */
  options: string[];
  /** The data is typed into the card, and no file is read. */
  typed?: boolean;
  /** Options that give a result at once on these columns, or nothing where the layout does not suit them. `chosen`: the user asked for it. */
  guess(columns: readonly ColumnProfile[], chosen?: boolean): Options | undefined;
  /** What to start from when it is chosen all the same. */
  blank?: Options;
}

/** All that is known of an analysis without running it. */
export interface Declaration<Schema extends z.ZodMiniObject = z.ZodMiniObject> {
  title: string;
  /** How someone who does not know its name would look for it. */
  question: string;
  family: "Describe" | "Compare" | "Resample" | "Model" | "Probability";
  options: Schema;
  /** A new card takes the first that suits the file. */
  layouts: DataLayout[];
  /** The most groups that it compares. */
  mostGroups?: number;
  /** It takes each row to be independent, and has no `unit` or `pairBy` to mend a repeated ID with. */
  countsRows?: boolean;
  /** Columns that it reads besides those that its options name. */
  alsoReads?(options: z.output<Schema>, names: readonly string[]): readonly string[];
  /** Rough time of work that it shares among threads. If that will be long, they start while the file is read. */
  nanosecondsPerRow?(options: z.output<Schema>): number;
}

export function declare<Schema extends z.ZodMiniObject>(declaration: Declaration<Schema>): Declaration<Schema> {
  return declaration;
}

export interface Outcome<Values = unknown, Detail = unknown> {
  /** Public and unrounded. */
  values: Values;
  /** Private: what `present` needs besides. It stays in the engine's thread. */
  detail: Detail;
  leftOut: LeftOut[];
  headline?: Headline;
  /** Where there are several estimates or tests: all of them, with their p-values unadjusted. */
  headlines?: Headline[];
}

export function headlinesOf({ headline, headlines }: Outcome): Headline[] {
  return headlines ?? (headline ? [headline] : []);
}

type Compute<Given, Result extends Outcome> = (table: Table, options: Given, cores: Cores) => Result | Promise<Result>;
type Present<Given, Result extends Outcome> = (outcome: Result, options: Given, format: Format) => Drafts;

/** An analysis's three files, each loaded when it is first needed. */
export interface Analysis<Schema extends z.ZodMiniObject = z.ZodMiniObject, Result extends Outcome = Outcome> {
  declaration(): Promise<{ declaration: Declaration<Schema> }>;
  compute(): Promise<{ compute: Compute<z.output<Schema>, Result> }>;
  present(): Promise<{ present: Present<z.output<Schema>, Result> }>;
}

/** Checks that the three files agree on their types, and then forgets those types. */
export function analysis<Schema extends z.ZodMiniObject, Result extends Outcome>(
  declaration: Analysis<Schema, Result>["declaration"],
  compute: Analysis<Schema, Result>["compute"],
  present: Analysis<Schema, Result>["present"],
): Analysis {
  return { declaration, compute, present } as unknown as Analysis;
}
