import { createHash } from "node:crypto";
import { code, paragraph, type PlotBlock, type Sight } from "../report/blocks";
import type { Report, Section } from "../report/card";
import { plotsIn, provisosOf, sectionsOf } from "../report/document";
import type { Heading } from "../report/plot/standalone";
import { renderHtml } from "../report/render/html";
import { renderLatex } from "../report/render/latex";
import { renderMarkdown } from "../report/render/markdown";
import { windowsOf } from "../table/read/bytes";
import { fileSpans } from "../table/stack";
import type * as Drawing from "./drawing";
import { inline } from "./edits";
import type { Session } from "./session";

export type DocumentFormat = "html" | "markdown" | "latex";

/** A file to write, by its path from the folder of the main one. */
export interface Attachment {
  path: string;
  content: string | Uint8Array;
}

export interface Figure {
  /** Safe as a file's name. */
  name: string;
  plot: PlotBlock;
  heading: Heading;
}

/** What a reader needs to get the same numbers again. */
function provenance({ last: { file, dataset, jobs } }: Session): Section {
  const names = dataset ? fileSpans(dataset.sources) : [];
  const hashes = (dataset?.sources ?? []).map(({ bytes, stored, heldBack }, index) => {
    const state = !stored ? ", as unsaved text in the editor" : heldBack ? ", less an unfinished last line" : "";
    const hash = createHash("sha256");
    for (const window of windowsOf(stored ?? bytes)) hash.update(window);
    return paragraph(`SHA-256 of ${names[index].name}${state}: ${hash.digest("hex")}`);
  });
  // The file's path is left out, since it may say more about its owner than they mean to share.
  const { file: path, ...preparation } = file.data ?? {};
  const settings = jobs.map((job, index) => inline("form" in job ? { type: job.form.type, ...job.options } : file.analyses[index]));
  const prepared = Object.entries(preparation).filter(([, value]) => value !== undefined && inline(value) !== "{}");
  const lines = [...prepared.map(([key, value]) => `${key}: ${inline(value)}`), ...settings];
  return {
    title: "Where this came from",
    blocks: [
      paragraph(`Made by Gosset ${GOSSET_VERSION}.`),
      ...hashes,
      paragraph("Every setting, with the filters, exclusions and seeds:"),
      code(lines.join("\n")),
    ],
  };
}

export function figuresOf({ cards }: Report): Figure[] {
  const figures = cards.flatMap((card, index) =>
    (card.error ? [] : plotsIn(card.blocks)).map((plot) => ({
      name: `${index + 1}-${plot.id
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "-")
        .slice(0, 60)}`,
      plot,
      heading: { title: plot.title, provisos: provisosOf(card) },
    })),
  );
  const seen = new Map<string, number>();
  return figures.map((figure) => {
    const copy = seen.set(figure.name, (seen.get(figure.name) ?? 0) + 1).get(figure.name);
    return copy === 1 ? figure : { ...figure, name: `${figure.name}_${copy}` };
  });
}

/** A page can fold things away, so it has everything. The other formats have the folds that are open. */
export function sightFor(format: DocumentFormat, withImages: boolean, open: Sight["folds"]): Sight {
  return { plots: format === "html" || (format === "markdown" && withImages), folds: format === "html" ? "all" : open };
}

export interface DocumentRequest {
  format: DocumentFormat;
  title: string;
  /** Where Markdown's images go. Without it they are left out. */
  imageFolder?: string;
  drawing(): typeof Drawing;
}

/** A whole report as a document, with any images that it links to. */
export async function exportDocument(
  session: Session,
  report: Report,
  { format, title, imageFolder, drawing }: DocumentRequest,
): Promise<{ text: string; attachments: Attachment[] }> {
  const sections = [...sectionsOf(report), provenance(session)];
  if (format === "latex") return { text: renderLatex(sections, title), attachments: [] };
  const drawn = new Map<object, Attachment & { content: string }>();
  for (const { name, plot } of format === "html" || imageFolder ? figuresOf(report) : []) {
    drawn.set(plot, { path: `${imageFolder}/${name}.svg`, content: await drawing().toSvg(plot, { title: plot.title }) });
  }
  if (format === "html") return { text: renderHtml(sections, title, (plot) => drawn.get(plot)?.content), attachments: [] };
  return { text: renderMarkdown(sections, title, (plot) => drawn.get(plot)?.path), attachments: [...drawn.values()] };
}
