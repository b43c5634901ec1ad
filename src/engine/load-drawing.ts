import { createRequire } from "node:module";
import { join } from "node:path";
import type * as Drawing from "./drawing";

/** Loads something that is beside the bundles, and not in them. */
export function loadBeside(name: string): unknown {
  return createRequire(join(__dirname, "cli.js"))(name);
}

export function loadDrawing(): typeof Drawing {
  return loadBeside("./drawing.js") as typeof Drawing;
}
