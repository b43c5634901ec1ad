import { parse, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile } from "vega-lite";
import { expect } from "vitest";
import { checkAnalysisFile } from "../../src/engine/analysis-file";
import { toUtf8 } from "../../src/engine/bytes";
import { Pool } from "../../src/engine/pool";
import { Session } from "../../src/engine/session";
import { PAPER_THEME, themed } from "../../src/report/plot/theme";

export const pool = new Pool({ threads: 1, helperScript: "" });
export const cores = pool.cores();

export const bytesOf = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);

/** A CSV from columns of any lengths. */
export function csv(columns) {
  const lists = Object.values(columns).map((values) => Array.from(values));
  const rows = Array.from({ length: Math.max(...lists.map((list) => list.length)) }, (_, row) =>
    lists.map((list) => list[row] ?? "").join(","),
  );
  return `${[Object.keys(columns).join(","), ...rows].join("\n")}\n`;
}

/** Runs analyses on a file's text, on several files by name, or on none. */
export async function report(content, analyses, data = {}, sight = { plots: true, folds: "all" }) {
  const several = content !== undefined && typeof content !== "string" && !ArrayBuffer.isView(content);
  const files = several ? content : { "data.csv": content };
  const session = new Session(async (name, encoding) => ({ bytes: await toUtf8(bytesOf(files[name]), encoding) }), pool);
  const spec = content === undefined ? undefined : { file: several ? Object.keys(files) : "data.csv", ...data };
  return { session, ...(await session.run(checkAnalysisFile({ version: 1, data: spec, analyses }), { sight: () => sight || undefined })) };
}

/** The whole card, with every fold open. It must not have failed. */
export async function card(content, analysis, data) {
  const [result] = (await report(content, [analysis], data)).cards;
  expect(result.error).toBeUndefined();
  return result;
}

/** Only the values, which is much quicker. */
export async function values(content, analysis, data) {
  const [result] = (await report(content, [analysis], data, false)).cards;
  expect(result.error).toBeUndefined();
  return result.values;
}

export async function failure(content, analysis, data) {
  const [result] = (await report(content, [analysis], data)).cards;
  expect(result.error).toBeDefined();
  return result.error;
}

export function allBlocks(blocks) {
  return blocks.flatMap((block) => (block.kind === "fold" ? [block, ...allBlocks(block.blocks ?? [])] : [block]));
}

export const blocksOf = (result, kind) => allBlocks(result.blocks).filter((block) => block.kind === kind);
export const answerOf = (result) => blocksOf(result, "answer")[0].text;
export const cautionsOf = (result) =>
  blocksOf(result, "caution")
    .map(({ text }) => text)
    .join("\n");

/** Draws a plot as the panel does, and fails on any complaint from Vega. */
export async function draw(plot) {
  const complaints = [];
  const logger = {
    level: () => 2,
    info: () => logger,
    debug: () => logger,
    warn: (...words) => (complaints.push(words.join(" ")), logger),
    error: (...words) => (complaints.push(words.join(" ")), logger),
  };
  const view = new View(parse(compile(themed(plot, PAPER_THEME, 500), { logger }).spec, undefined, { ast: true }), {
    expr: expressionInterpreter,
    renderer: "none",
    logger,
  });
  for (const [name, rows] of Object.entries(structuredClone(plot.data))) view.data(name, rows);
  const svg = await view.toSVG();
  expect(complaints, plot.id).toEqual([]);
  expect(svg, plot.id).not.toMatch(/NaN|undefined/);
  return svg;
}

/** Every word of a card is fit to show, and every plot draws. */
export async function expectPresentable(result) {
  const blocks = allBlocks(result.blocks);
  const words = JSON.stringify(
    blocks.map(({ spec, data, remedies, actions, ...rest }) => [
      rest,
      Object.values(data ?? {})
        .flat()
        .map(({ tip, text }) => tip ?? text ?? ""),
    ]),
  );
  expect(words).not.toMatch(/NaN|undefined|Infinity|\[object|[-−]0(\.0+)?(?![.\d])/);
  expect(blocks[0].kind).toBe("answer");
  for (const { header, rows } of blocksOf(result, "table")) for (const { cells } of rows) expect(cells).toHaveLength(header.length);
  for (const plot of blocksOf(result, "plot")) await draw(plot);
}
