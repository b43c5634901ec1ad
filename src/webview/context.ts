import { createContext } from "preact";
import type { FileSpan } from "../base/place";
import type { ColumnProfile } from "../report/form";
import type { PlotSettings } from "../report/plot/settings";

/** What every part of the panel may need to know of the report. */
export interface Surroundings {
  key: string;
  files: FileSpan[];
  columns: ColumnProfile[];
  functions: string[];
}

export const SurroundingsContext = createContext<Surroundings>({ key: "", files: [], columns: [], functions: [] });

/** The card that a part is in. Outside one there is no `id`. */
export interface CardScope {
  id?: number;
  plots?: Record<string, PlotSettings>;
  /** What must be said wherever a part of it is quoted. */
  provisos: string[];
  /** Its numbers are not current, and are not to be taken elsewhere. */
  stale: boolean;
}

export const CardContext = createContext<CardScope>({ provisos: [], stale: false });
