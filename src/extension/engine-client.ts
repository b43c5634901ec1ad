import { join } from "node:path";
import { type ResourceLimits, Worker } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import { Problem } from "../base/problem";
import type { EngineListener, PanelEngine } from "../engine/panel-engine";

export type Engine = BirpcReturn<PanelEngine, EngineListener>;

/** A panel's engine, in its own thread. If that dies, calls in flight fail and the next call starts another. */
export class EngineClient {
  private current?: { worker: Worker; engine: Engine };
  private disposed = false;

  constructor(
    private readonly listener: EngineListener,
    private readonly script: string = join(__dirname, "panel-thread.js"),
    private readonly resourceLimits?: ResourceLimits,
  ) {}

  /** A different object after a restart, by which a caller can tell that it must send its files again. */
  get engine(): Engine {
    if (this.disposed) throw new Problem("closed", "The panel has been closed.");
    return (this.current ??= this.start()).engine;
  }

  dispose(): void {
    this.disposed = true;
    void this.current?.worker.terminate();
  }

  private start(): { worker: Worker; engine: Engine } {
    const worker = new Worker(this.script, { resourceLimits: this.resourceLimits });
    const engine = createBirpc<PanelEngine, EngineListener>(this.listener, {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on("message", listener),
      timeout: -1,
    });
    let cause = "stopped unexpectedly";
    worker.on(
      "error",
      (error: NodeJS.ErrnoException) =>
        (cause = error.code === "ERR_WORKER_OUT_OF_MEMORY" ? "ran out of memory" : `stopped unexpectedly (${error.message})`),
    );
    worker.on("exit", () => {
      this.current = undefined;
      const problem = new Problem(
        "worker-stopped",
        `Gosset’s background thread ${cause}. Nothing was lost: run it again, with fewer columns or rows if this repeats.`,
      );
      void engine.$rejectPendingCalls(({ reject }) => reject(problem));
    });
    return { worker, engine };
  }
}
