import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { onPath, run } from "../run.mjs";

/** The tests use two of VS Code's internal hooks, so both versions are pinned. */
const FROM_CONDA = "4.114.0";
/** VS Code 1.100: the oldest that Gosset declares, and among the last to run on Node 20. */
const FROM_NPM = "4.100.3";

function fromConda(folder) {
  return {
    install: () =>
      run("micromamba", [
        "create",
        "--yes",
        "--quiet",
        "--prefix",
        folder,
        "--override-channels",
        "--channel",
        "conda-forge",
        `code-server=${FROM_CONDA}`,
      ]),
    // It needs the newer Node that comes with it.
    command: [join(folder, "bin/node"), join(folder, "share/code-server/out/node/entry.js")],
  };
}

/** Without its install scripts, which download a search tool that Gosset has no use for. */
function fromNpm(folder) {
  const server = join(folder, "node_modules/code-server");
  const npm = (cwd, ...args) => run("npm", [...args, "--loglevel=error"], { cwd });
  return {
    install() {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "package.json"), '{"private": true}');
      npm(folder, "install", "--ignore-scripts", `code-server@${FROM_NPM}`);
      run("npm", ["rebuild", "argon2"], { cwd: folder, env: { ...process.env, npm_config_build_from_source: "true" } });
      npm(join(server, "lib/vscode"), "install", "--ignore-scripts", "--omit=dev");
      npm(join(server, "lib/vscode"), "rebuild", "@vscode/spdlog", "native-watchdog");
      npm(join(server, "lib/vscode/extensions"), "install", "--ignore-scripts", "--omit=dev");
    },
    command: [process.execPath, join(server, "out/node/entry.js")],
  };
}

/** The command that starts code-server, which is installed under `.cache` the first time. */
export function getCodeServer() {
  const chosen = process.env.GOSSET_CODE_SERVER;
  if (chosen && chosen !== "oldest") return [chosen];
  const useConda = chosen !== "oldest" && onPath("micromamba") !== undefined;
  const folder = resolve(".cache", `code-server-${useConda ? FROM_CONDA : FROM_NPM}`);
  const { install, command } = (useConda ? fromConda : fromNpm)(folder);
  const done = join(folder, ".installed");
  if (!existsSync(done)) {
    console.log(
      `Getting code-server (VS Code in a browser) from ${useConda ? "conda-forge" : "npm, which needs python3, make and a C++ compiler"}…`,
    );
    rmSync(folder, { recursive: true, force: true });
    install();
    writeFileSync(done, "");
  }
  return command;
}
