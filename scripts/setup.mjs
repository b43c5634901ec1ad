// Installs the dependencies, unless those in the lock file are already there. Imports nothing but Node.
import { existsSync, readFileSync } from "node:fs";
import { run } from "./run.mjs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && read(manifest).version === version;
}

if (!Object.entries(read("package.json").devDependencies).every(isInstalled)) {
  console.log("Installing the dependencies…");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]);
}
