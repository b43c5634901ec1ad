// Starts the command line from V8's cache of its compiled code, which saves a third of a small job's time.
// V8 itself ignores a cache that another version wrote.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const [bundle, cache] = ["cli-main.js", "cli-main.cache"].map((name) => join(__dirname, name));
const script = new Script(readFileSync(bundle, "latin1"), {
  filename: bundle,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
// The build sets this for its practice runs. Nothing is written otherwise.
if (process.env.GOSSET_WRITE_CODE_CACHE) process.on("exit", () => writeFileSync(cache, script.createCachedData()));
(script.runInThisContext() as (load: NodeJS.Require, folder: string) => void)(require, __dirname);
