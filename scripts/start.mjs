// Builds Gosset and opens it in VS Code on a copy of the samples.
import { randomBytes } from "node:crypto";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { onPath, run } from "./run.mjs";

run("npm", ["run", "--silent", "package"], { stdio: ["ignore", "ignore", "inherit"] });
// These need the dependencies that have only now been installed.
const { getDesktop, hasDisplay } = await import("./editor/get-desktop.mjs");
const { startServer } = await import("./editor/server.mjs");

const samples = resolve(".cache/samples");
cpSync("media/samples", samples, { recursive: true, force: false });
if (!hasDisplay) run(process.execPath, ["dist/cli.js", "t-test", "media/samples/seedlings.csv", "--y", "Height (cm)", "--by", "Treatment"]);

const desktop = hasDisplay && (process.env.GOSSET_VSCODE ?? onPath("code", "code-insiders", "codium") ?? (await getDesktop()));
if (desktop) {
  console.log("Opening VS Code. Right-click a CSV file and choose Analyze with Gosset.");
  run(desktop, ["--new-window", `--extensionDevelopmentPath=${resolve(".")}`, samples, join(samples, "seedlings.csv")]);
} else {
  const password = randomBytes(12).toString("hex");
  const { url } = await startServer({ home: resolve(".cache/start"), extensions: ["gosset.vsix"], password });
  console.log(`
VS Code is running, for this machine only:

  Address:  ${url}/?folder=${encodeURIComponent(samples)}
  Password: ${password}

Right-click a CSV file there and choose Analyze with Gosset. Press Ctrl+C to stop.`);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(0));
}
