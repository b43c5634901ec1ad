import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const WINDOWS = process.platform === "win32";

/** Runs a program to its end, and fails if it does. */
export function run(program, args, options = {}) {
  // On Windows, npm and its like are batch files, which need a shell.
  const shell = WINDOWS && !program.endsWith(".exe");
  const quoted = (text) => (shell && text.includes(" ") ? `"${text}"` : text);
  const { status, error } = spawnSync(quoted(program), args.map(quoted), { stdio: "inherit", shell, ...options });
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ` with status ${status}`}.`);
}

/** The path of the first of these programs that is on the PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.flatMap((name) => (WINDOWS ? [`${name}.cmd`, `${name}.exe`] : [name]));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find((path) => existsSync(path));
}
