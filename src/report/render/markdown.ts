import type { Block, PlotBlock, TableBlock } from "../blocks";
import type { Section } from "../card";
import { LEADS, printable } from "../document";

const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** Text that no flavour of Markdown reads as markup, HTML, mathematics, a link or a mention. */
export function markdownText(text: string): string {
  return printable(text)
    .trim()
    .replace(/[\\`*_[\]|$~#]|^[-+=]|:(?=\/\/)|(?<=^\d+)[.)](?= |$)|(?<=www)\./g, "\\$&")
    .replace(/<(?! )|&(?=\S)|(?<! )>/g, (mark) => ENTITIES[mark])
    .replace(/(?<!\w)@(?=\w)/g, "@\u2060");
}

export function markdownTable({ title, header, rows, labelColumns, note }: TableBlock): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const grid = [
    header.map(markdownText),
    header.map((_, column) => (column < labelColumns ? ":--" : "--:")),
    ...rows.map(({ cells }) => cells.map(markdownText)),
  ];
  return [title && `**${markdownText(title)}**`, grid.map(line).join("\n"), note && markdownText(note)].filter(Boolean).join("\n\n");
}

/** Gives the path of a plot's image, or nothing to leave the plot out. */
export type ImagePath = (plot: PlotBlock) => string | undefined;

function blockMarkdown(block: Block, imagePath?: ImagePath): string[] {
  switch (block.kind) {
    case "plot": {
      const path = imagePath?.(block)
        ?.split("/")
        .map((part) => encodeURIComponent(part).replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`))
        .join("/");
      return path === undefined ? [] : [`![${markdownText(block.alt)}](${path})`, ...(block.note ? [`*${markdownText(block.note)}*`] : [])];
    }
    case "fold": {
      const inner = block.blocks?.flatMap((each) => blockMarkdown(each, imagePath)) ?? [];
      return inner.length > 0 ? [`### ${markdownText(block.title)}`, ...inner] : [];
    }
    case "table":
      return [markdownTable(block)];
    case "code": {
      const fence = "`".repeat(Math.max(2, ...(block.text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
      return [`${fence}\n${block.text}\n${fence}`];
    }
    default: {
      const lead = LEADS[block.kind];
      return [`${block.kind === "caution" || block.kind === "error" ? "> " : ""}${lead ? `**${lead}.** ` : ""}${markdownText(block.text)}`];
    }
  }
}

export function renderMarkdown(sections: readonly Section[], title?: string, imagePath?: ImagePath): string {
  const parts = sections.flatMap((section) => [
    ...(section.title ? [`## ${markdownText(section.title)}`] : []),
    ...section.blocks.flatMap((block) => blockMarkdown(block, imagePath)),
  ]);
  return `${[...(title ? [`# ${markdownText(title)}`] : []), ...parts].join("\n\n")}\n`;
}
