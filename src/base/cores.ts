/**
 * Work that splits into numbered chunks. A chunk's result depends only on the input and its number,
 * never on the thread that ran it. Input and result must survive structured cloning.
 */
export interface Kernel<Input, Output> {
  /** Its key in `engine/kernels.ts`, by which other threads find it. */
  name: string;
  run(input: Input, chunk: number): Output;
}

export interface Plan {
  /** Aim for a few milliseconds each: cancelling and progress happen between chunks. */
  chunks: number;
  /** Rough single-thread time of the whole job. A short job is not worth starting threads for. */
  milliseconds: number;
}

/** What computing code is handed instead of threads. */
export interface Cores {
  /** Gives the results in chunk order and reports progress. Rejects with `Cancelled` once outdated. */
  map<Input, Output>(kernel: Kernel<Input, Output>, input: Input, plan: Plan): Promise<Output[]>;
  /** Zeroed memory that a kernel can write to from any thread. */
  sharedNumbers(length: number): Float64Array;
  /** Await this between the steps of long serial work: it lets others run, and rejects once outdated. */
  breathe(): Promise<void>;
}

export class Cancelled extends Error {}
