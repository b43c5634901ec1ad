import type { Block, TableBlock } from "../blocks";
import type { Section } from "../card";
import { LEADS, printable } from "../document";

const WIDTH = 100;

function wrap(text: string, lead: string = ""): string {
  const lines = [lead];
  for (const word of printable(text).split(" ")) {
    const current = lines[lines.length - 1];
    if (current.length === lead.length) lines[lines.length - 1] += word;
    else if (current.length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(" ".repeat(lead.length) + word);
  }
  return lines.join("\n");
}

function tableText({ title, header, rows, labelColumns, note }: TableBlock): string {
  const grid = [header, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(printable));
  const widths = header.map((_, column) => grid.reduce((widest, cells) => Math.max(widest, cells[column].length), 0));
  const lines = [grid[0], widths.map((width) => "-".repeat(width)), ...grid.slice(1)].map((cells) =>
    cells
      .map((cell, column) => (column < labelColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column])))
      .join("  ")
      .trimEnd(),
  );
  return [title && printable(title), ...lines, note && wrap(note)].filter(Boolean).join("\n");
}

function blockText(block: Block): string[] {
  switch (block.kind) {
    case "plot":
      return [];
    case "fold":
      return block.blocks ? [`${printable(block.title)}:`, ...block.blocks.flatMap(blockText)] : [];
    case "table":
      return [tableText(block)];
    case "code":
      return [
        block.text
          .split("\n")
          .map((line) => `    ${printable(line)}`)
          .join("\n"),
      ];
    default:
      return [wrap(block.text, LEADS[block.kind] ? `${LEADS[block.kind]}: ` : "")];
  }
}

export function renderText(sections: readonly Section[]): string {
  const heading = (title: string): string[] => (title ? [`${printable(title)}\n${"=".repeat(Math.min(WIDTH, title.length))}`] : []);
  return `${sections.flatMap(({ title, blocks }) => [...heading(title), ...blocks.flatMap(blockText)]).join("\n\n")}\n`;
}
