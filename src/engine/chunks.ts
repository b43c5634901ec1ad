import { setImmediate } from "node:timers/promises";
import type { Kernel } from "../base/cores";
import type { Failure } from "../base/problem";

/** A thread attends to its messages and its other jobs at least this often. */
const TURN_MILLISECONDS = 8;

/** What a helper thread is sent. `next` is shared, and counts the chunks that some thread has claimed. */
export interface SharedJob {
  id: number;
  kernel: string;
  input: unknown;
  chunks: number;
  next: Int32Array;
}

export type Finished = [chunk: number, result: unknown][];
export type HelperMessage = { id: number; finished: Finished } | { id: number; failure: Failure };

// `performance` would cost a small job a millisecond to load.
let lastBreath = Date.now();

/** The clock may be set back. */
function turnIsOver(started: number): boolean {
  return Math.abs(Date.now() - started) >= TURN_MILLISECONDS;
}

/** Lets the event loop run, if this thread has been busy for a turn. */
export async function breathe(): Promise<void> {
  if (!turnIsOver(lastBreath)) return;
  await setImmediate();
  lastBreath = Date.now();
}

/** Claims and runs chunks until none is left. Every thread runs this same loop, so none waits for another to start. */
export async function drain(
  { input, chunks, next }: SharedJob,
  kernel: Kernel<never, unknown>,
  deliver: (finished: Finished) => void,
): Promise<void> {
  for (let chunk = 0; chunk < chunks;) {
    const finished: Finished = [];
    const started = Date.now();
    while (!turnIsOver(started) && (chunk = Atomics.add(next, 0, 1)) < chunks) {
      finished.push([chunk, kernel.run(input as never, chunk)]);
    }
    deliver(finished);
    await breathe();
  }
}
