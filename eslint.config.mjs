import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** What each layer may import, besides itself and `base`. */
const LAYERS = {
  base: [],
  stats: [],
  table: [],
  report: [],
  analyses: ["stats", "table", "report"],
  engine: ["analyses", "table", "report"],
  cli: ["engine", "analyses", "report"],
  extension: ["engine", "report"],
  webview: ["report"],
};
const WITH_NODE = ["engine", "cli", "extension"];

function layerRules(layer, more = []) {
  const forbidden = Object.keys(LAYERS).filter((other) => ![layer, "base", ...LAYERS[layer]].includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${forbidden.join("|")})/`, message: `${layer} may import only ${["base", ...LAYERS[layer]].join(", ")}.` },
    ...(layer === "extension" ? [] : [{ regex: "^vscode$", message: "Only the extension imports vscode." }]),
    ...(WITH_NODE.includes(layer) ? [] : [{ regex: "^node:", message: `${layer} must be able to run in a browser.` }]),
    ...more,
  ];
  const absent = [
    ...(WITH_NODE.includes(layer) ? [] : ["process", "Buffer", "require"]),
    ...(layer === "webview" ? [] : ["document", "window"]),
  ];
  return { "no-restricted-imports": ["error", { patterns }], "no-restricted-globals": ["error", ...absent] };
}

export default defineConfig(
  { ignores: ["dist", ".cache"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-new-func": "error",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["src/**"], rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] } },
  // These hold functions that run in the browser under test.
  { files: ["scripts/**", "test/vscode/**"], languageOptions: { globals: globals.browser } },
  Object.keys(LAYERS).map((layer) => ({ files: [`src/${layer}/**`], rules: layerRules(layer) })),
  {
    files: ["src/analyses/*/*.ts"],
    rules: layerRules("analyses", [
      { regex: "^\\.\\./(?!\\.\\./|shared/|analysis$)", message: "No analysis imports another: move what they share to shared/." },
    ]),
  },
);
