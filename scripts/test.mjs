// Runs every test: the units, the extension host's suite, and the packaged extension in a browser.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { run } from "./run.mjs";

const vitest = (project) => run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", "--project", project]);

async function hostSuite() {
  const [{ runTests }, { build }, { getDesktop }] = await Promise.all([
    import("@vscode/test-electron"),
    import("esbuild"),
    import("./editor/get-desktop.mjs"),
  ]);
  const extensionTestsPath = resolve(".cache/build/host-suite.js");
  await build({ entryPoints: ["test/host/suite.ts"], outfile: extensionTestsPath, bundle: true, platform: "node", external: ["vscode"] });
  const folder = mkdtempSync(join(tmpdir(), "gosset-suite-"));
  cpSync("media/samples", folder, { recursive: true });
  const vscodeExecutablePath = (await getDesktop()) ?? resolve("scripts/editor/as-desktop.mjs");
  try {
    await runTests({ vscodeExecutablePath, extensionDevelopmentPath: resolve("."), extensionTestsPath, launchArgs: [folder] });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function browserSuite() {
  // Fetched here, so that a download does not count against a test's time.
  (await import("./editor/get-code-server.mjs")).getCodeServer();
  (await import("./editor/browser.mjs")).getChromium();
  vitest("vscode");
}

const SUITES = { unit: () => vitest("unit"), host: hostSuite, browser: browserSuite };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
run("npm", ["run", "--silent", "package"], { stdio: ["ignore", "ignore", "inherit"] });
for (const name of chosen) {
  if (!SUITES[name]) throw new Error(`There is no suite "${name}". Choose from ${Object.keys(SUITES).join(", ")}.`);
  console.log(`\nThe ${name} suite`);
  await SUITES[name]();
}
