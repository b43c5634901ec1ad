import type { ColumnType } from "../column";

export type DecimalMark = "." | ",";
export type DateOrder = "day-first" | "month-first";

/** The user's overrides for what would be worked out from the file. */
export interface ReadOptions {
  /** A space means columns aligned with spaces; "none" means a single column. */
  delimiter?: string;
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
  encoding?: string;
  /** From 1; 0 means that there is no header. */
  headerLine?: number;
  firstLine?: number;
  lastLine?: number;
  missing?: string[];
  types?: Record<string, ColumnType>;
  labels?: Record<string, Record<string, string>>;
}
