import type { Worker } from "node:worker_threads";
import { Cancelled, type Cores, type Kernel, type Plan } from "../base/cores";
import { Problem } from "../base/problem";
import { breathe, drain, type Finished, type HelperMessage, type SharedJob } from "./chunks";

/** A thread takes about this long to start and to compile, so a shorter job is done before it could help. */
const WORTH_STARTING_MILLISECONDS = 60;
const WORTH_COMPILING_MILLISECONDS = 30;
const WORTH_SHARING_MILLISECONDS = 8;
/** A helper can hold on to shared memory for as long as it lives, so after a job as large as this it is soon let go. */
const LONG_MILLISECONDS = 400;
const IDLE_MILLISECONDS = { afterLongJob: 2000, otherwise: 60_000 };

export interface PoolOptions {
  /** Counting the one that owns the pool. All the cores by default. */
  threads?: number;
  /** The bundle of `helper-thread.ts`. */
  helperScript: string;
}

/** How one piece of work is stopped and watched. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** The value with its typed arrays in shared memory, so that sending it to each thread copies nothing. */
function shared(value: unknown): unknown {
  if (ArrayBuffer.isView(value)) {
    if (value.buffer instanceof SharedArrayBuffer) return value;
    const copy = new (value.constructor as Float64ArrayConstructor)(new SharedArrayBuffer(value.byteLength));
    copy.set(value as Float64Array);
    return copy;
  }
  if (Array.isArray(value)) return value.map(shared);
  if (value === null || typeof value !== "object" || value.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shared(item)]));
}

/** Shares chunks of work between this thread and helpers, which start when a job first deserves them. */
export class Pool {
  private helpers: Worker[] = [];
  private readonly running = new Map<number, { deliver(finished: Finished): void; fail(error: unknown): void }>();
  /** The kernels that the helpers have run. */
  private readonly practised = new Set<string>();
  private lastId = 0;
  private hadLongJob = false;
  private idle?: NodeJS.Timeout;

  constructor(private readonly options: PoolOptions) {}

  cores(watch: Watch = {}): Cores {
    return {
      map: (kernel, input, plan) => this.map(kernel, input, plan, watch),
      sharedNumbers: (length) => new Float64Array(new SharedArrayBuffer(8 * length)),
      async breathe() {
        await breathe();
        if (watch.signal?.aborted) throw new Cancelled();
      },
    };
  }

  dispose(): void {
    clearTimeout(this.idle);
    this.practised.clear();
    this.hadLongJob = false;
    for (const helper of this.helpers.splice(0)) void helper.terminate();
  }

  /** Starts the helpers ahead of a job of this length, if it will want them. */
  async warm(milliseconds: number): Promise<void> {
    if (milliseconds < WORTH_STARTING_MILLISECONDS || this.helpers.length > 0) return;
    const [{ Worker }, { availableParallelism }] = await Promise.all([import("node:worker_threads"), import("node:os")]);
    const { threads = Math.min(16, availableParallelism()), helperScript } = this.options;
    while (this.helpers.length < threads - 1) {
      const helper = new Worker(helperScript);
      helper.on("message", (message: HelperMessage) => {
        const job = this.running.get(message.id);
        if ("failure" in message) job?.fail(new Problem(message.failure.code, message.failure.message));
        else job?.deliver(message.finished);
      });
      helper.on("error", (error) => this.lose(helper, error.message));
      helper.on("exit", () => this.lose(helper, "it exited"));
      this.helpers.push(helper);
    }
    this.rest();
  }

  /** Lets the helpers go if no job comes for a while. */
  private rest(): void {
    clearTimeout(this.idle);
    if (this.running.size > 0 || this.helpers.length === 0) return;
    this.idle = setTimeout(() => this.dispose(), IDLE_MILLISECONDS[this.hadLongJob ? "afterLongJob" : "otherwise"]).unref();
  }

  /** A helper that dies may have held a chunk of any job. New helpers start with the next one. */
  private lose(helper: Worker, why: string): void {
    if (!this.helpers.includes(helper)) return;
    this.dispose();
    const problem = new Problem("worker-stopped", `A background thread stopped (${why}). Run the analysis again.`);
    for (const job of [...this.running.values()]) job.fail(problem);
  }

  private async map<Input, Output>(
    kernel: Kernel<Input, Output>,
    input: Input,
    { chunks, milliseconds }: Plan,
    { signal, onProgress }: Watch,
  ): Promise<Output[]> {
    if (chunks > 1) await this.warm(milliseconds);
    if (signal?.aborted) throw new Cancelled();
    if (chunks === 0) return [];
    // A helper's first go at a kernel is spent compiling it.
    const worth = this.practised.has(kernel.name) ? WORTH_SHARING_MILLISECONDS : WORTH_COMPILING_MILLISECONDS;
    const helpers = chunks > 1 && milliseconds >= worth ? this.helpers : [];
    if (helpers.length > 0) this.practised.add(kernel.name);
    const next = new Int32Array(new SharedArrayBuffer(4));
    const job: SharedJob = { id: ++this.lastId, kernel: kernel.name, input: helpers.length > 0 ? shared(input) : input, chunks, next };
    const results = new Array<Output>(chunks);
    const cancel = (): void => this.running.get(job.id)?.fail(new Cancelled());
    signal?.addEventListener("abort", cancel);
    clearTimeout(this.idle);
    try {
      await new Promise<void>((resolve, fail) => {
        let done = 0;
        const deliver = (finished: Finished): void => {
          for (const [chunk, result] of finished) results[chunk] = result as Output;
          done += finished.length;
          if (done === chunks) resolve();
          else onProgress?.(done / chunks);
        };
        this.running.set(job.id, { deliver, fail });
        for (const helper of helpers) helper.postMessage(job);
        drain(job, kernel as Kernel<never, unknown>, deliver).catch(fail);
      });
      return results;
    } finally {
      // Claiming every chunk stops all the threads.
      Atomics.store(next, 0, chunks);
      signal?.removeEventListener("abort", cancel);
      this.running.delete(job.id);
      this.hadLongJob ||= milliseconds > LONG_MILLISECONDS;
      this.rest();
    }
  }
}
