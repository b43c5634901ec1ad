#!/usr/bin/env node
// Stands in for the VS Code executable, so that @vscode/test-electron can run its suite in code-server.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launchBrowser } from "./browser.mjs";
import { startServer } from "./server.mjs";

/** A broken extension host never reports. */
const TIMEOUT_MILLISECONDS = 600_000;

const args = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), "gosset-host-"));
const server = await startServer({ home });
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1400, height: 800 }, locale: "en-US" });

const payload = args
  .map((arg) => /^--(extensionDevelopmentPath|extensionTestsPath)=(.*)/.exec(arg))
  .filter(Boolean)
  .map(([, key, path]) => [key, `vscode-remote://${new URL(server.url).host}${encodeURI(resolve(path))}`]);
let finish;
const finished = new Promise((done) => (finish = done));
await page.exposeFunction("codeAutomationExit", finish);
await page.exposeFunction("codeAutomationLog", (_, parts) => {
  // The workbench's own log lines are styled, and say nothing about the suite.
  if (!String(parts[0]).startsWith("%c")) console.log(...parts);
});
page.on("crash", () => finish(1));
setTimeout(() => finish(124), TIMEOUT_MILLISECONDS);
await page.goto(
  `${server.url}/?${new URLSearchParams({ folder: args.find((arg) => !arg.startsWith("-")), payload: JSON.stringify(payload) })}`,
);

const status = await finished;
await browser.close();
server.stop();
rmSync(home, { recursive: true, force: true, maxRetries: 5 });
process.exit(status);
