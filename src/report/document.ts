import { describePlace, type FileSpan } from "../base/place";
import { capitalize, list } from "../base/words";
import { type Block, paragraph } from "./blocks";
import { type Card, describeLeftOut, describeReading, describeRows, type Report, type Section } from "./card";

// A report as plain sections of blocks, which is all that a renderer has to know.

const EXPLORATORY = "Exploratory: added or changed after the plan was locked.";

/** What must be said wherever any part of a card is quoted. */
export function provisosOf(card: Card): string[] {
  const chosen = card.error ? [] : (card.rows?.leftOut.filter(({ cause }) => cause === "filter") ?? []);
  return [
    ...(card.standing === "exploratory" ? [EXPLORATORY] : []),
    ...(chosen.length > 0 ? [`Left out: ${chosen.map(describeLeftOut).join("; ")}.`] : []),
  ];
}

/** On paper, a link to a line becomes words, and an offer to click goes. */
function onPaper(block: Block, files: readonly FileSpan[]): Block | [] {
  if (block.kind === "fold") return { ...block, blocks: block.blocks?.flatMap((inner) => onPaper(inner, files)) };
  if (block.kind === "text" && block.panelOnly) return [];
  if (block.kind !== "caution" || !block.places?.length) return block;
  return {
    ...block,
    text: `${block.text} See ${list(
      block.places.map((place) => describePlace(files, place)),
      "and",
      6,
    )}.`,
  };
}

export function cardSection(card: Card, files: readonly FileSpan[]): Section {
  const title = card.standing ? `${card.title} (${card.standing})` : card.title;
  if (card.error) return { title, blocks: [{ kind: "error", text: card.error.message }] };
  return {
    title,
    blocks: [
      ...card.blocks.flatMap((block) => onPaper(block, files)),
      ...(card.rows ? [{ kind: "rows", text: describeRows(card.rows) } as const] : []),
    ],
  };
}

export function sentenceOf(card: Card, style: "plain" | "apa"): string {
  if (card.error) return `${capitalize(card.title)}: ${card.error.message}`;
  const found = card.blocks.find((block) => block.kind === "answer");
  return [style === "apa" ? (found?.apa ?? found?.text) : found?.text, ...provisosOf(card)].filter(Boolean).join(" ");
}

export function sectionsOf({ readings, files, cards, record }: Report): Section[] {
  const read = readings.map((reading, index) =>
    paragraph([`${files[index].name}: ${describeReading(reading)}.`, ...reading.notes.map(({ text }) => text)].join(" ")),
  );
  return [...(read.length > 0 ? [{ title: "", blocks: read }] : []), ...cards.map((card) => cardSection(card, files)), ...record];
}

export function plotsIn(blocks: readonly Block[]): Extract<Block, { kind: "plot" }>[] {
  return blocks.flatMap((block) => (block.kind === "plot" ? [block] : block.kind === "fold" ? plotsIn(block.blocks ?? []) : []));
}

/** The word that starts a paragraph of each kind. */
export const LEADS: Partial<Record<Block["kind"], string>> = { caution: "Caution", check: "Check", method: "Method", error: "Error" };

/** A cell must not be able to break a line, or move a terminal's cursor. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, " ");
}
