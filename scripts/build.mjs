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
  // The default entry of jsonc-parser cannot be bundled.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
};

/** Runs the declarations once, so that the extension and the panel can read them as JSON. */
async function writeCatalog() {
  await build({ ...forNode, entryPoints: ["src/engine/catalog.ts"], outdir: ".cache/build" });
  const { buildCatalog } = createRequire(import.meta.url)(resolve(".cache/build/catalog.js"));
  writeFileSync("dist/catalog.json", JSON.stringify(await buildCatalog()));
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const [, ...bundles] = await Promise.all([
  writeCatalog(),
  build({ ...forNode, entryPoints: { cli: "src/cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } }),
  build({ ...forNode, entryPoints: ["src/engine/helper-thread.ts", "src/engine/panel-thread.ts"] }),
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
