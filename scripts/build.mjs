import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { build } from "esbuild";
import { writeNotices } from "./notices.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

const common = {
  bundle: true,
  minify: !process.argv.includes("--debug"),
  metafile: true,
  logLevel: "warning",
  legalComments: "none",
  define: { GOSSET_VERSION: JSON.stringify(version) },
};

const forNode = {
  ...common,
  platform: "node",
  target: "node20",
  format: "cjs",
  outdir: "dist",
  supported: { "dynamic-import": false },
  // The default entry of jsonc-parser cannot be bundled.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
};

/** Runs the declarations once, so that the extension and the panel can read them as JSON. */
async function writeCatalog() {
  await build({ ...forNode, entryPoints: ["src/engine/catalog.ts"], outdir: ".cache/build" });
  const { buildCatalog, buildSchema } = createRequire(import.meta.url)(resolve(".cache/build/catalog.js"));
  writeFileSync("dist/catalog.json", JSON.stringify(await buildCatalog()));
  writeFileSync("dist/schema.json", JSON.stringify(await buildSchema()));
}

/** Runs the commonest jobs, so that the code cache holds the functions that they call. */
function writeCodeCache() {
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
