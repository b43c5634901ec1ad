import type { Block, PlotBlock, TableBlock } from "../blocks";
import type { Section } from "../card";
import { LEADS, printable } from "../document";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const STYLE = `
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #1f1f1f; background: #fff; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; }
h2 { margin-top: 2.2rem; padding-top: 0.8rem; border-top: 1px solid #ccc; font-size: 1.2rem; break-after: avoid; }
figure { margin: 1rem 0; }
svg { max-width: 100%; height: auto; }
.table { margin: 1rem 0; overflow-x: auto; }
table { font-size: 14px; font-variant-numeric: tabular-nums; }
caption { font-weight: 600; text-align: left; }
pre, .equation { padding: 0.5rem 0.75rem; background: #f5f5f5; white-space: pre-wrap; }
pre { font-size: 12px; }
summary { cursor: pointer; font-weight: 600; }
details { margin: 0.5rem 0; }
.answer { font-size: 1.1rem; break-after: avoid; }
.caution, .error { padding: 0.4rem 0.75rem; border-left: 3px solid #b88000; background: #fdf7e7; }
.error { border-color: #c42b1c; background: #fdf0ee; }
.method, .rows, .note, figcaption { color: #555; font-size: 13px; }
figure, .table, .answer, .caution { break-inside: avoid; }
@media print {
  body { max-width: none; margin: 0; font-size: 11pt; }
  .table { overflow: visible; }
  table { font-size: 9pt; }
  details:not([open]) { display: none; }
}`;

export function htmlText(text: string): string {
  return printable(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
}

/** Styled in place, since a word processor keeps nothing else when it is pasted. */
export function htmlTable({ title, header, rows, labelColumns, note }: TableBlock): string {
  const cell = (tag: string, text: string, column: number, rule: string): string => {
    // The last rule tells a spreadsheet that a label is text, and not a formula or a date.
    const look = column < labelColumns ? "text-align:left" : `text-align:right${tag === "td" ? ";white-space:nowrap" : ""}`;
    const asText = column < labelColumns || tag === "th" ? ";mso-number-format:'\\@'" : "";
    return `<${tag} style="padding:3px 8px;${rule}${look}${asText}">${htmlText(text)}</${tag}>`;
  };
  const line = (tag: string, cells: string[], rule: string): string =>
    `<tr>${cells.map((text, column) => cell(tag, text, column, rule)).join("")}</tr>`;
  const [over, under] = ["border-top:1px solid #555;", "border-bottom:1px solid #555;"];
  const body = rows.map(({ cells }, index) => line("td", cells, index === rows.length - 1 ? under : "")).join("\n");
  const grid = `<table style="border-collapse:collapse">${title ? `<caption>${htmlText(title)}</caption>` : ""}<thead>${line("th", header, over + under)}</thead><tbody>${body}</tbody></table>`;
  return `<div class="table">${grid}</div>${note ? `<p class="note">${htmlText(note)}</p>` : ""}`;
}

/** Gives the markup of a plot's picture, or nothing to leave the plot out. */
export type Picture = (plot: PlotBlock) => string | undefined;

function blockHtml(block: Block, picture?: Picture): string {
  switch (block.kind) {
    case "plot": {
      const drawn = picture?.(block);
      const caption = block.note ? `<figcaption>${htmlText(block.note)}</figcaption>` : "";
      return drawn === undefined ? "" : `<figure><div role="img" aria-label="${htmlText(block.alt)}">${drawn}</div>${caption}</figure>`;
    }
    case "fold": {
      const inner = block.blocks?.map((each) => blockHtml(each, picture)).join("") ?? "";
      return inner && `<details><summary>${htmlText(block.title)}</summary>${inner}</details>`;
    }
    case "table":
      return htmlTable(block);
    case "code":
      return `<pre>${block.text.split("\n").map(htmlText).join("\n")}</pre>`;
    default:
      return `<p class="${block.kind}">${LEADS[block.kind] ? `<strong>${LEADS[block.kind]}.</strong> ` : ""}${htmlText(block.text)}</p>`;
  }
}

export function htmlSections(sections: readonly Section[], picture?: Picture): string {
  return sections
    .map(
      ({ title, blocks }) =>
        `<section>${title && `<h2>${htmlText(title)}</h2>`}\n${blocks.map((block) => blockHtml(block, picture)).join("\n")}</section>`,
    )
    .join("\n");
}

/** One file that loads nothing and runs nothing. */
export function renderHtml(sections: readonly Section[], title: string, picture: Picture): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(title)}</title>
<style>${STYLE}
</style>
</head>
<body>
<main>
<h1>${htmlText(title)}</h1>
${htmlSections(sections, picture)}
</main>
</body>
</html>
`;
}
