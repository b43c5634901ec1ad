// The esbuild settings that every bundle shares.
import { readFileSync } from "node:fs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

export const common = {
  bundle: true,
  minify: !process.argv.includes("--debug"),
  metafile: true,
  logLevel: "warning",
  legalComments: "none",
  define: { GOSSET_VERSION: JSON.stringify(version) },
};

/** Few files need the tables of other encodings, so they have a bundle of their own. */
const encodingsApart = {
  name: "encodings-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@exodus\/bytes\/encoding/ }, ({ importer }) =>
      importer.includes("node_modules") || importer === "" ? undefined : { path: "./encodings.js", external: true },
    ),
};

/** stdlib carries its own ports of fdlibm's elementary functions. V8's are of the same source, and need no loading or compiling. */
const builtInMath = {
  name: "built-in-math",
  setup({ onResolve, onLoad }) {
    const filter = /^@stdlib\/math-base-special-(abs|asin|ceil|cos|exp|expm1|floor|ln|log1p|pow|sin|sqrt|trunc)$/;
    onResolve({ filter }, ({ path }) => ({ path: filter.exec(path)[1].replace("ln", "log"), namespace: "math" }));
    onLoad({ filter: /./, namespace: "math" }, ({ path }) => ({ contents: `module.exports = Math.${path};` }));
  },
};

export const forNode = {
  ...common,
  platform: "node",
  target: "node20",
  format: "cjs",
  outdir: "dist",
  supported: { "dynamic-import": false },
  // The default entry of jsonc-parser cannot be bundled.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  plugins: [encodingsApart, builtInMath],
};
