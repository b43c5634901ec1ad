import { createContext } from "preact";
import type { FileSpan } from "../base/place";
import type { ColumnProfile } from "../report/form";

/** What every part of the panel may need to know of the report. */
export interface Surroundings {
  key: string;
  files: FileSpan[];
  columns: ColumnProfile[];
  functions: string[];
}

export const SurroundingsContext = createContext<Surroundings>({ key: "", files: [], columns: [], functions: [] });

/** The id of the card that a part is in. */
export const CardIdContext = createContext<number | undefined>(undefined);
