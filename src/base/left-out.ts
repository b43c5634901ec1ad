import type { Place } from "./place";

/** Rows that an analysis did not use, for one reason. */
export interface LeftOut {
  /** Completes "3 rows …", such as "missing “time”". */
  reason: string;
  count: number;
  /** All of them in an analysis's outcome, and the first of them in its card. */
  places: Place[];
  /** A `choice` is a filter, an exclusion or a choice of groups. An `unreadable` cell earns a caution. */
  cause: "choice" | "missing" | "unreadable";
  /** Only these rows' cells in one column went unused, not the whole rows. */
  cellsOnly?: boolean;
}
