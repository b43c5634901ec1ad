import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const HEADING = `Third-party notices

Gosset's bundles include the packages below, each under its own licence. The build writes this file.
`;

function licenceOf(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const text = files.map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim()).join("\n\n");
  return { name, text: text || `Licence: ${license}` };
}

/** Lists every package that a bundle drew on. Packages with the same licence text share one copy of it. */
export function writeNotices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replace(/^\(disabled\):/, "")) ?? []));
  const namesByText = new Map();
  for (const { name, text } of [...folders].map(licenceOf).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    namesByText.set(text, new Set(namesByText.get(text)).add(name));
  }
  const sections = [...namesByText].map(([text, names]) => `${"=".repeat(80)}\n${[...names].join("\n")}\n${"-".repeat(80)}\n${text}\n`);
  writeFileSync("THIRD-PARTY-NOTICES.txt", [HEADING, ...sections].join("\n"));
}
