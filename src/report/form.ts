/** How one option is edited. The panel's forms and the command line's flags are both made from these. */
export type Control =
  | { kind: "column"; accepts: "number" | "label" | "any" }
  /** A label of the column that option `of` names, or a column's name where the layout is wide. */
  | { kind: "level"; of: string }
  | { kind: "choice"; choices: { value: string; label: string }[] }
  | { kind: "flag" }
  | { kind: "number"; integer: boolean }
  | { kind: "text" }
  /** Its names are columns, unless it is over parameters. */
  | { kind: "formula"; over: "columns" | "parameters" }
  | { kind: "list"; item: Control }
  | { kind: "tuple"; items: Field[] }
  | { kind: "object"; fields: Field[] }
  | { kind: "record"; key: Control; value: Control }
  /** A value for each of the columns that option `of` names. */
  | { kind: "point"; of: string };

/** For each other option, the values that it must have, or whether it must be set at all. */
export type Condition = Record<string, readonly unknown[] | boolean>;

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

export function visibleFields(form: Form, options: Options): Field[] {
  const active = form.layouts[activeLayout(form, options)];
  const valueOf = (name: string): unknown => options[name] ?? form.fields.find((field) => field.name === name)?.default;
  const holds = ([name, wanted]: [string, Condition[string]]): boolean =>
    typeof wanted === "boolean" ? (valueOf(name) !== undefined) === wanted : wanted.includes(valueOf(name));
  return form.fields.filter(({ name, when = {} }) => {
    const inLayout = active.options.includes(name) || !form.layouts.some((layout) => layout.options.includes(name));
    // An option that is set is always shown, or it could not be taken back.
    return options[name] !== undefined || (inLayout && Object.entries(when).every(holds));
  });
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
