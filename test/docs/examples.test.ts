import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { ANALYSIS_TYPES } from "../../src/analyses/registry";
import { useFolder } from "../support/cli";

const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(page, "utf8");
  const { folder, write, run, gosset } = useFolder();

  /** What each kind of fenced block must do, in a copy of the samples. */
  function exampleRunner() {
    let printed = "";
    const succeeds = (what, { status, stdout, stderr }) => {
      expect(status, `${what}\n${stderr}${stdout}`).toBe(0);
      printed = stdout;
    };
    return {
      sh(block) {
        for (const line of block.trim().split("\n")) {
          const script = /^(?:\w+=\S+ )?npm (?:run )?([\w:]+)/.exec(line)?.[1];
          if (script) expect(scripts, line).toHaveProperty([script]);
          else succeeds(line, run("sh", "-c", line.replace(/^gosset/, `"${process.execPath}" "${resolve("dist/cli.js")}"`)));
        }
      },
      text: (block) => expect(oneLine(printed)).toContain(oneLine(block)),
      jsonc(block) {
        const [, name] = /^\/\/ (\S+\.gosset\.json)/.exec(block);
        write(name, block);
        succeeds(name, gosset("run", name));
      },
      formula(block) {
        for (const line of block.trim().split("\n"))
          succeeds(line, gosset("summary", "seedlings.csv", "--derive", JSON.stringify({ made: line }), "--columns", "made"));
      },
    };
  }

  test("its examples run, and its links lead somewhere", () => {
    cpSync("media/samples", folder, { recursive: true });
    const kinds = exampleRunner();
    for (const [, kind, block] of text.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
      expect(Object.keys(kinds)).toContain(kind);
      kinds[kind](block);
    }
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#\s]+\.\w+)(?:#[^)]*)?\)/g)].map(([, link]) => join(dirname(page), link));
    expect(links.filter((link) => !existsSync(link))).toEqual([]);
  });
});

test("the guide to choosing names every analysis", () => {
  const guide = readFileSync("docs/choosing.md", "utf8");
  expect(ANALYSIS_TYPES.filter((type) => !guide.includes(`\`${type}\``))).toEqual([]);
});
