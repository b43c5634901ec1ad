import type { FileSpan } from "../base/place";
import type { TableBlock } from "../report/blocks";
import type { Section } from "../report/card";
import { cardSection, printable, sentenceOf } from "../report/document";
import { spreadsheetSafe } from "../report/render/csv";
import { htmlSections, htmlTable } from "../report/render/html";
import { latexTable, renderLatex } from "../report/render/latex";
import { markdownTable, renderMarkdown } from "../report/render/markdown";
import { renderText } from "../report/render/text";
import type { MenuItem } from "./menu";
import type { GoodCard } from "./model";

const SHOWN_MILLISECONDS = 1500;

const status = Object.assign(document.createElement("div"), { className: "toast", role: "status" });

/** A copy event is the one way to offer rich and plain text together that needs no permission. */
function copy(text: string, html?: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    if (html) event.clipboardData?.setData("text/html", `<meta charset="utf-8">${html}`);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  status.textContent = copied ? "Copied" : "The clipboard could not be reached";
  document.body.append(status);
  setTimeout(() => status.remove(), SHOWN_MILLISECONDS);
}

export function sentenceItems(card: GoodCard): MenuItem[] {
  const hasApa = card.blocks.some((block) => block.kind === "answer" && block.apa);
  return [
    { label: "Copy the sentence", run: () => copy(sentenceOf(card, "plain")) },
    ...(hasApa ? [{ label: "Copy the sentence in APA style", run: () => copy(sentenceOf(card, "apa")) }] : []),
  ];
}

export function cardItems(card: GoodCard, files: readonly FileSpan[]): MenuItem[] {
  const sections = (): Section[] => [cardSection(card, files)];
  return [
    { label: "Copy the card as rich text", run: () => copy(renderText(sections()), htmlSections(sections())) },
    { label: "Copy the card as Markdown", run: () => copy(renderMarkdown(sections())) },
    { label: "Copy the card as LaTeX", run: () => copy(renderLatex(sections())) },
  ];
}

export function tableItems(block: TableBlock, provisos: readonly string[]): MenuItem[] {
  const table = { ...block, note: [block.note, ...provisos].filter(Boolean).join(" ") || undefined };
  // A spreadsheet reads a leading quote as the start of a quoted cell, and only a hyphen as a minus.
  const cell = (text: string): string => spreadsheetSafe(printable(text).replace(/^−(?=[\d.]+$)/, "-")).replace(/^"/, "'$&");
  const lines = [table.header, ...table.rows.map(({ cells }) => cells), ...(table.note ? [[table.note]] : [])];
  return [
    { label: "Copy as rich text", run: () => copy(lines.map((cells) => cells.map(cell).join("\t")).join("\n"), htmlTable(table)) },
    { label: "Copy as Markdown", run: () => copy(`${markdownTable(table)}\n`) },
    { label: "Copy as LaTeX", run: () => copy(`${latexTable(table)}\n`) },
  ];
}
