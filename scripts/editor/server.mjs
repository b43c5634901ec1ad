import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { run } from "../run.mjs";
import { getCodeServer } from "./get-code-server.mjs";

/** Without these, a walkthrough and a chat panel take the focus. */
const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.tips.enabled": false,
  "telemetry.telemetryLevel": "off",
  "workbench.enableExperiments": false,
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "extensions.ignoreRecommendations": true,
  "git.openRepositoryInParentFolders": "never",
};

/**
 * Starts code-server on a free loopback port, keeping all its state under `home`.
 * Without a `password` it admits every local user, which is only for a test's short run.
 */
export async function startServer({ home, extensions = [], password, settings = {}, restricted = false }) {
  const [program, ...entry] = getCodeServer();
  mkdirSync(join(home, "user/User"), { recursive: true });
  writeFileSync(join(home, "user/User/settings.json"), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VSCODE_|ELECTRON_|PORT$|(HASHED_)?PASSWORD$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    EXTENSIONS_GALLERY: "{}",
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    ...(password && { PASSWORD: password }),
  };
  const common = [
    ...entry,
    "--user-data-dir",
    join(home, "user"),
    "--extensions-dir",
    join(home, "extensions"),
    "--disable-telemetry",
    "--disable-update-check",
  ];
  for (const vsix of extensions)
    run(program, [...common, "--install-extension", resolve(vsix), "--force"], { env, stdio: ["ignore", "ignore", "inherit"] });

  const access = [
    "--bind-addr",
    "127.0.0.1:0",
    "--auth",
    password ? "password" : "none",
    "--disable-proxy",
    ...(restricted ? [] : ["--disable-workspace-trust"]),
  ];
  const server = spawn(program, [...common, ...access], { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  let stopped = false;
  const stop = () => {
    // The whole process group, since the extension host is a child.
    if (!stopped && server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    stopped = true;
  };
  process.once("exit", stop);
  const url = await new Promise((listening, failed) => {
    let output = "";
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        output = (output + chunk).slice(-10_000);
        const address = /HTTP server listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(output)?.[1];
        if (address) listening(address);
      });
    }
    server.once("error", failed);
    server.once("exit", () => failed(new Error(`code-server did not start:\n${output}`)));
  });
  return { url, stop };
}
