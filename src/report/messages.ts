import type { FileSpan, Place } from "../base/place";
import type { Failure, Remedy } from "../base/problem";
import type { Outline } from "./blocks";
import type { Card, Reading, RowAccount, Section } from "./card";
import type { ColumnProfile, Form, Options } from "./form";
import type { PlotSettings } from "./plot/settings";

/** What the panel shows of the data as a whole. */
export interface Overview {
  columns: ColumnProfile[];
  /** The first rows, as they were understood. */
  preview: { place: Place; cells: string[] }[];
  /** The fault of each derived column that has one. */
  deriveFaults: Record<string, Failure>;
  /** How many rows each exclusion matches, and how many rows are left after them and the filter. */
  excluded: number[];
  remaining?: number;
  failure?: Failure;
}

/** The analysis file as it stands. A card's `id` lasts while the panel is open, wherever the card moves. */
export interface ReportState {
  /** Rises with every change to the report or its data. A result from an earlier one is stale. */
  revision: number;
  /** What the panel hands back to be restored after a reload. */
  key: string;
  name: string;
  data?: Options;
  cards: { id: number; entry: Options }[];
  saved: boolean;
  locked: boolean;
  /** The results are being compared with the last commit's. */
  comparing: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Why the analysis file itself cannot be read. */
  fault?: Failure;
  /** The editor has unsaved changes that VS Code does not show to extensions. */
  unseenEdits: boolean;
}

/** What a formula would do, as it is being typed. */
export interface FormulaTrial {
  failure?: Failure;
  /** For a filter. */
  passing?: { rows: number; of: number };
}

export type EngineEvent =
  | { kind: "read"; revision: number; files: FileSpan[]; readings: Reading[]; failure?: Failure }
  | { kind: "record"; revision: number; sections: Section[] }
  | { kind: "overview"; revision: number; overview: Overview }
  /** Without `card`, the last one sent still holds. `levels` has the labels of the columns that it names. */
  | { kind: "card"; revision: number; id: number; card?: Card; levels?: Record<string, string[]> }
  /** A card's new words and numbers. Its plots follow in a `card` event, unless a later revision overtakes them. */
  | { kind: "numbers"; revision: number; id: number; blocks: Outline[]; rows?: RowAccount }
  | { kind: "progress"; revision: number; id: number | "reading"; share: number };

/** They travel in lists. */
export type ToPanel =
  | EngineEvent
  | { kind: "forms"; forms: Form[]; functions: string[] }
  | { kind: "state"; state: ReportState }
  | { kind: "focus"; id: number }
  | { kind: "cursor"; place?: Place }
  | { kind: "trial"; ticket: number; trial: FormulaTrial };

/** A change to the analysis file. In `options` and `value`, `null` removes. */
export type Edit =
  /** A `transient` edit carries on a drag, and is undone together with the edit before it. */
  | { kind: "set"; id: number; options: Options; transient?: boolean }
  | { kind: "layout"; id: number; layout: number }
  | { kind: "duplicate" | "remove"; id: number }
  | { kind: "move"; id: number; by: -1 | 1 }
  | { kind: "remedy"; id?: number; remedy: Remedy }
  | { kind: "data"; path: (string | number)[]; value: unknown }
  | { kind: "plot"; id: number; plot: string; setting: keyof PlotSettings; value: unknown }
  | { kind: "lock"; rows?: number }
  | { kind: "undo" }
  | { kind: "redo" };

export type ExportRequest =
  | { what: "html" | "markdown" | "latex" }
  | { what: "markdown-copy" }
  | { what: "rows"; id: number }
  /** Something that the panel has made itself. */
  | { what: "file"; name: string; content: string | Uint8Array };

export type FromPanel =
  | { kind: "export"; request: ExportRequest }
  | { kind: "save" | "show-text" | "compare" | "locate" }
  | { kind: "ready" }
  | { kind: "edit"; edit: Edit }
  | { kind: "pick" }
  | { kind: "fold"; id: number; fold: string; open: boolean }
  | { kind: "in-view"; id: number; inView: boolean }
  | { kind: "reveal"; place: Place }
  | { kind: "cancel" | "rerun"; id: number | "reading" }
  | { kind: "try"; ticket: number; formula: string; use: "filter" | "card-filter" | "column" };
