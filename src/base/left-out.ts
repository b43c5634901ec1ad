import type { Place } from "./place";

/** Rows that an analysis did not use, for one reason. */
export interface LeftOut {
  /** Completes "3 rows …", such as "missing “time”". */
  reason: string;
  count: number;
  /** All of them in an analysis's outcome, and the first of them in its card. */
  places: Place[];
  /** A `filter` or exclusion is printed with every export. A `choice` is of groups. An `unreadable` cell earns a caution. */
  cause: "filter" | "choice" | "missing" | "unreadable";
  /** Only these rows' cells in one column went unused, not the whole rows. */
  cellsOnly?: boolean;
}
