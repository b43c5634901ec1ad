import { describePlace, type FileSpan } from "../../base/place";
import { list } from "../../base/words";
import type { Block, TableBlock } from "../blocks";
import { type Card, describeReading, describeRows, type Report } from "../card";

const WIDTH = 100;

/** A cell must not be able to move a terminal's cursor or break a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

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

export function placesText(files: readonly FileSpan[], places: readonly number[] = []): string {
  return places.length === 0
    ? ""
    : ` See ${list(
        places.map((place) => describePlace(files, place)),
        "and",
        6,
      )}.`;
}

function blockText(block: Block, files: readonly FileSpan[]): string[] {
  switch (block.kind) {
    case "plot":
      return [];
    case "fold":
      return block.blocks ? [`${printable(block.title)}:`, ...block.blocks.flatMap((inner) => blockText(inner, files))] : [];
    case "table":
      return [tableText(block)];
    case "code":
      return [
        block.text
          .split("\n")
          .map((line) => `    ${printable(line)}`)
          .join("\n"),
      ];
    case "check":
      return [wrap(block.text, "Check: ")];
    case "caution":
      return [wrap(block.text + placesText(files, block.places), "Caution: ")];
    case "method":
      return [wrap(block.text, "Method: ")];
    default:
      return [wrap(block.text)];
  }
}

function cardText(card: Card, files: readonly FileSpan[]): string[] {
  const title = printable(card.title);
  const heading = `${title}\n${"=".repeat(Math.min(WIDTH, title.length))}`;
  if (card.error) return [heading, wrap(card.error.message, "Error: ")];
  return [heading, ...card.blocks.flatMap((block) => blockText(block, files)), ...(card.rows ? [wrap(describeRows(card.rows))] : [])];
}

export function renderText({ readings, cards, files }: Report): string {
  const read = readings.map((reading) =>
    [wrap(`${reading.path}: ${describeReading(reading)}`), ...reading.notes.map(({ text }) => wrap(text, "  "))].join("\n"),
  );
  return `${[...read, ...cards.flatMap((card) => cardText(card, files))].join("\n\n")}\n`;
}
