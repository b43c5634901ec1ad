import { describePlace, type FileSpan, type Place } from "../base/place";
import { Problem, rethrow } from "../base/problem";
import { quote, suggest } from "../base/words";
import { type Column, gather, holdsNumbers, type LabelColumn, type NumberColumn, takeRows } from "./column";
import { asLabels } from "./labels";
import { classify, cleanCell } from "./read/cell";

/** The one name that `wanted` means, even if its case or padding has changed. */
export function findName(names: readonly string[], wanted: string): string | undefined {
  if (names.includes(wanted)) return wanted;
  const fold = (name: string): string => cleanCell(name).normalize("NFKC").replace(/\s+/g, " ").toLowerCase();
  const folded = fold(wanted);
  const alike = names.filter((name) => fold(name) === folded);
  return alike.length === 1 ? alike[0] : undefined;
}

export function unknownColumn(names: readonly string[], wanted: string): string {
  return `There is no column ${quote(wanted)}. ${suggest(wanted, names)}`;
}

/** Columns of equal length whose rows remember where they stand in the text. Never changed once made. */
export class Table {
  private readonly made = new Map<string, Column>();
  private readonly labelled = new Map<string, LabelColumn>();

  constructor(
    readonly names: readonly string[],
    private readonly makeColumn: (name: string) => Column,
    readonly places: Int32Array,
    readonly files: readonly FileSpan[],
  ) {}

  get rowCount(): number {
    return this.places.length;
  }

  column(wanted: string): Column {
    const name = findName(this.names, wanted);
    if (name === undefined) throw new Problem("unknown-column", unknownColumn(this.names, wanted));
    let column = this.made.get(name);
    if (!column) this.made.set(name, (column = this.makeColumn(name)));
    return column;
  }

  /** The column as numbers or dates, or a problem that says why it is neither. */
  numbers(name: string): NumberColumn {
    const column = this.column(name);
    if (holdsNumbers(column)) return column;
    if (column.doubt) rethrow(column.doubt);
    const isText = column.labels.map((label) => classify(label).kind !== "number");
    const row = column.codes.findIndex((code) => isText[code]);
    const example = row < 0 ? "" : `, such as ${quote(column.labels[column.codes[row]])} on ${this.describe(row)}`;
    throw new Problem("not-numeric", `Numbers are needed here, but ${quote(column.name)} holds text${example}. Choose a numeric column.`, {
      place: this.places[row],
    });
  }

  /** The column as groups, whatever its type. */
  labels(name: string): LabelColumn {
    const column = this.column(name);
    let labels = this.labelled.get(column.name);
    if (!labels) this.labelled.set(column.name, (labels = asLabels(column)));
    return labels;
  }

  /** The table on just these rows, which must ascend. */
  take(rows: Int32Array): Table {
    if (rows.length === this.rowCount) return this;
    return new Table(this.names, (name) => takeRows(this.column(name), rows), gather(this.places, rows), this.files);
  }

  /** The table with one more column, or with the column of that name replaced. */
  with(column: Column): Table {
    const names = this.names.includes(column.name) ? this.names : [...this.names, column.name];
    return new Table(names, (name) => (name === column.name ? column : this.column(name)), this.places, this.files);
  }

  /** "line 12", for messages. */
  describe(row: number): string {
    return this.describePlace(this.places[row]);
  }

  describePlace(place: Place): string {
    return describePlace(this.files, place);
  }
}
