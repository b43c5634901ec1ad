import { Cancelled } from "./cores";

/** A one-click change to the analysis file that answers a caution or a problem. */
export interface Remedy {
  label: string;
  /** Options to set on the card; `null` removes one. A new `type` drops the options that it lacks. */
  set?: Record<string, unknown>;
  /** An analysis to add as a new card. */
  add?: Record<string, unknown>;
  /** Merged into `data.read`. */
  read?: Record<string, unknown>;
  /** Merged into `data.derive`. */
  derive?: Record<string, string>;
}

/** An expected failure as plain data, so that it survives threads and JSON. */
export interface Failure {
  code: string;
  message: string;
  /** Where in the data it lies: see `Place`. */
  place?: number;
  /** The formula at fault, and the offset of the fault in it. */
  formula?: { text: string; position: number };
  remedies?: Remedy[];
}

/** Thrown for anything that the user can put right. The message names the cause and the way out. */
export class Problem extends Error {
  readonly failure: Failure;

  constructor(code: string, message: string, extra: Omit<Failure, "code" | "message"> = {}) {
    super(message);
    this.failure = { code, message, ...extra };
  }
}

export function rethrow({ code, message, ...extra }: Failure): never {
  throw new Problem(code, message, extra);
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Problem) return error.failure;
  if (error instanceof Cancelled) return { code: "cancelled", message: "Cancelled." };
  const detail = error instanceof Error ? error.message : String(error);
  if (/allocation failed|out of memory/i.test(detail)) {
    return { code: "out-of-memory", message: "Gosset ran out of memory. Use fewer columns or rows, or close other programs." };
  }
  return { code: "internal", message: `Gosset failed unexpectedly (${detail}). Please report this as a bug.` };
}
