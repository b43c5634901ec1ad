import type { Exclusion } from "../../base/exclusion";
import { edit } from "../host";

/** The analysis file's `data`, as far as the strip edits it. */
export interface Data {
  read?: {
    delimiter?: string;
    decimal?: string;
    dateOrder?: string;
    encoding?: string;
    headerLine?: number;
    firstLine?: number;
    lastLine?: number;
    missing?: string[];
    types?: Record<string, string>;
    labels?: Record<string, Record<string, string>>;
  };
  exclude?: Exclusion[];
  derive?: Record<string, string>;
  where?: string;
}

/** Gives a function that sets the value at this path under `data`. */
export function setter(...path: (string | number)[]): (value: unknown) => void {
  return (value) => edit({ kind: "data", path, value: value ?? null });
}
