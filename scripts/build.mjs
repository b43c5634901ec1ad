import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { build } from "esbuild";
import { common, forNode } from "./bundling.mjs";
import { writeNotices } from "./notices.mjs";
import { writeOptionsPage } from "./options-page.mjs";

/** Runs the declarations once, so that the extension and the panel can read them as JSON. */
async function writeCatalog() {
  await build({ ...forNode, entryPoints: ["src/engine/catalog.ts"], outdir: ".cache/build" });
  const { buildCatalog, buildSchema } = createRequire(import.meta.url)(resolve(".cache/build/catalog.js"));
  const catalog = await buildCatalog();
  writeFileSync("dist/catalog.json", JSON.stringify(catalog));
  writeOptionsPage(catalog.forms);
  writeFileSync("dist/schema.json", JSON.stringify(await buildSchema()));
}

/** Runs the commonest jobs, so that the code cache holds the functions that they call. */
function writeCodeCache() {
  // One character beyond ASCII, which esbuild leaves in regular expressions, would double the source's size in memory.
  const escaped = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync("dist/cli-main.js", readFileSync("dist/cli-main.js", "utf8").replace(/[\u0080-\uffff]/g, escaped));
  const env = { ...process.env, GOSSET_WRITE_CODE_CACHE: "1" };
  execFileSync(process.execPath, ["dist/cli.js", "run", "scripts/practice.gosset.json"], { env, stdio: ["ignore", "ignore", "inherit"] });
  execFileSync(process.execPath, ["dist/cli.js", "t-test", "media/samples/seedlings.csv", "--y", "Height (cm)", "--format", "json"], {
    env,
  });
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const [, ...bundles] = await Promise.all([
  writeCatalog(),
  build({ ...forNode, entryPoints: { cli: "src/cli/launcher.ts" }, banner: { js: "#!/usr/bin/env node" } }),
  // The launcher calls this bundle as a function.
  build({
    ...forNode,
    entryPoints: { "cli-main": "src/cli/main.ts" },
    banner: { js: "(function (require, __dirname) {" },
    footer: { js: "})" },
  }),
  build({ ...forNode, entryPoints: ["src/engine/helper-thread.ts", "src/engine/panel-thread.ts"] }),
  build({ ...forNode, entryPoints: { encodings: "@exodus/bytes/encoding.js" } }),
  // Vega's Node build waits at the top level for a canvas package, which SVG does not need.
  build({
    ...forNode,
    entryPoints: ["src/engine/drawing.ts"],
    alias: { "vega-canvas": "./node_modules/vega-canvas/build/vega-canvas.browser.js" },
  }),
  build({ ...forNode, entryPoints: ["src/extension/extension.ts"], external: ["vscode"] }),
  build({
    ...common,
    entryPoints: ["src/webview/main.tsx"],
    outdir: "dist/webview",
    format: "esm",
    splitting: true,
    target: "chrome128",
    loader: { ".ttf": "file" },
  }),
]);
writeNotices(bundles.flatMap(({ metafile }) => Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))));
writeCodeCache();
