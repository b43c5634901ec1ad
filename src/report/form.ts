/** How one option is edited. The panel's forms and the command line's flags are both made from these. */
export type Control =
  | { kind: "column"; accepts: "number" | "label" | "any"; orNumber?: boolean }
  /** A label of the column that option `of` names, or a column's name where the layout is wide. */
  | { kind: "level"; of: string }
  | { kind: "choice"; choices: { value: string; label: string; consequences?: Consequence[] }[] }
  | { kind: "flag" }
  /** With `orDateOf`, it is a date where the column that this option names holds dates. */
  | { kind: "number"; integer: boolean; slider?: Slider; orDateOf?: string }
  | { kind: "text" }
  /** Its names are columns, unless it is over parameters. */
  | { kind: "formula"; over: "columns" | "parameters" }
  | { kind: "list"; item: Control }
  | { kind: "tuple"; items: Field[] }
  | { kind: "object"; fields: Field[] }
  | { kind: "record"; key: Control; value: Control }
  /** A value for each of the columns that option `of` names. */
  | { kind: "point"; of: string };

/** For each other option, the values that it must have, or whether it must be set at all. "a.b" is part b of option a. */
export type Condition = Record<string, readonly unknown[] | boolean>;

/** Options that change along with a choice made in the panel, so that the card still works. */
export interface Consequence {
  /** Tested on the options as they were before the choice. */
  when?: Condition;
  /** `null` removes an option. */
  set: Options;
  /** For some of `set`, the name of the card's value to take instead, where the card has it. */
  carry?: Record<string, string>;
}

/** A choice that is not stored, because the options that are set already tell which case holds. */
export interface Switch {
  name: string;
  title: string;
  description: string;
  /** The main option that it stands before. */
  before: string;
  when?: Condition;
  /** The first whose `when` holds is the current one. An option or a later switch that some cases show is hidden in the others. */
  cases: { label: string; when?: Condition; shows: string[]; consequences: Consequence[] }[];
}

export interface Track {
  low: number;
  high: number;
  step: number;
}

/** A fixed track, one that rescales to suit a positive value, or the one that the card's values hold under a name. */
export type Slider = { fixed: Track } | { usual: Track } | { along: string };

export interface Field {
  name: string;
  title: string;
  description: string;
  control: Control;
  default?: unknown;
  required: boolean;
  /** A main option stands in the card's top row. */
  main: boolean;
  when?: Condition;
  /** What it means when left empty: "All". */
  unset?: string;
}

export type Options = Record<string, unknown>;

/** An analysis as the panel knows it. */
export interface Form {
  type: string;
  title: string;
  question: string;
  family: string;
  fields: Field[];
  mostGroups?: number;
  switches?: Switch[];
  /** The ways in which the data can be given. An option that one of them lists is shown only in those. */
  layouts: { label: string; options: string[]; typed: boolean }[];
}

/** A list of one may be written as its item, and the other way round. */
export function inShapeOf({ kind }: Control, value: unknown): unknown {
  if (kind === "list") return Array.isArray(value) || value === undefined ? value : [value];
  return kind === "column" && Array.isArray(value) && value.length === 1 ? value[0] : value;
}

/** The layout that best accounts for the options that are set. */
export function activeLayout({ layouts }: Pick<Form, "layouts">, options: Options): number {
  const set = [...new Set(layouts.flatMap((layout) => layout.options))].filter((name) => options[name] !== undefined);
  const covered = layouts.map((layout) => set.filter((name) => layout.options.includes(name)).length);
  return covered.indexOf(Math.max(...covered));
}

export function holds(condition: Condition | undefined, { fields }: Pick<Form, "fields">, options: Options): boolean {
  return Object.entries(condition ?? {}).every(([name, wanted]) => {
    const [outer, inner] = name.split(".");
    const given = inner === undefined ? options[outer] : (options[outer] as Options | undefined)?.[inner];
    const value = given ?? fields.find((field) => field.name === name)?.default;
    return typeof wanted === "boolean" ? (value !== undefined) === wanted : wanted.includes(value);
  });
}

/** The switches to show, each with its current case, and the names that those cases hide. */
export function switchStates(form: Form, options: Options): { shown: (Switch & { current: number })[]; hidden: string[] } {
  const hidden: string[] = [];
  const shown = (form.switches ?? []).flatMap((each) => {
    if (hidden.includes(each.name) || !holds(each.when, form, options)) return [];
    const current = each.cases.findIndex(({ when }) => holds(when, form, options));
    hidden.push(...each.cases.flatMap(({ shows }) => shows).filter((name) => !each.cases[current].shows.includes(name)));
    return [{ ...each, current }];
  });
  return { shown, hidden };
}

export function visibleFields(form: Form, options: Options): Field[] {
  const active = form.layouts[activeLayout(form, options)];
  const { hidden } = switchStates(form, options);
  return form.fields.filter(({ name, when }) => {
    const inLayout = active.options.includes(name) || !form.layouts.some((layout) => layout.options.includes(name));
    // An option that is set is always shown, or it could not be taken back.
    return options[name] !== undefined || (inLayout && !hidden.includes(name) && holds(when, form, options));
  });
}

/** A computed value with no more digits than someone would type. */
function asTyped(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asTyped);
  return typeof value !== "number" ? value : Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4));
}

/** What the consequences that apply change, the later over the earlier. `values` are the card's. */
export function changesFrom(consequences: readonly Consequence[], form: Form, options: Options, values: unknown): Options {
  const changes: Options = {};
  for (const { set, carry = {} } of consequences.filter(({ when }) => holds(when, form, options))) {
    Object.assign(changes, set);
    for (const [name, source] of Object.entries(carry)) changes[name] = asTyped((values as Options | undefined)?.[source]) ?? set[name];
  }
  return changes;
}

/** What to set when an option is given a value in the panel. */
export function changesFor({ name, control }: Field, value: unknown, form: Form, options: Options, values: unknown): Options {
  const chosen = control.kind === "choice" ? control.choices.find((choice) => choice.value === value) : undefined;
  return { ...changesFrom(chosen?.consequences ?? [], form, options, values), [name]: value ?? null };
}

/** What the panel and the guesses know of a column. For a large file it rests on a sample of the rows. */
export interface ColumnProfile {
  name: string;
  type: "number" | "category" | "date" | "text";
  unit?: string;
  /** How many rows were looked at, and how many different values they held. */
  present: number;
  distinct: number;
  /** Its labels, where it has just two. */
  levels?: string[];
  /** An ID or a row number. */
  identifier: boolean;
  /** Not all whole numbers. */
  fractional: boolean;
  /** In even steps, as a setting would be rather than a measurement. */
  regular: boolean;
  /** The editor's cursor is in this column. */
  atCursor?: boolean;
}
