import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { type EngineListener, PanelEngine } from "./panel-engine";
import { Pool } from "./pool";

const engine = new PanelEngine(new Pool({ helperScript: join(__dirname, "helper-thread.js") }), {
  event: (event) => void host.event(event),
  flaws: (flaws) => void host.flaws(flaws),
});

const host = createBirpc<EngineListener, PanelEngine>(engine, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on("message", listener),
  eventNames: ["event", "flaws"],
  bind: "functions",
  timeout: -1,
});
