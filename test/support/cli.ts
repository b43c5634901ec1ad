import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll } from "vitest";

/** A folder that lasts for the tests of one file, and the built command line to run in it. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gosset-cli-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const run = (program, ...args) => spawnSync(program, args, { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
  const gosset = (...args) => run(process.execPath, resolve("dist/cli.js"), ...args);
  return {
    folder,
    path,
    run,
    gosset,
    results: (...args) => JSON.parse(gosset(...args, "--format", "json").stdout).results,
    read: (name) => readFileSync(path(name), "utf8"),
    write(name, content) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), typeof content === "string" || ArrayBuffer.isView(content) ? content : JSON.stringify(content));
    },
  };
}
