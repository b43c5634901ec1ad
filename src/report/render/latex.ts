import type { Block, TableBlock } from "../blocks";
import type { Section } from "../card";
import { LEADS, printable } from "../document";

const GREEK =
  "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon varphi chi psi omega".split(
    " ",
  );
const CAPITALS = "A B Gamma Delta E Z H Theta I K Lambda M N Xi O Pi P - Sigma T Upsilon Phi X Psi Omega".split(" ");
const IN_MATHS: Record<string, string> = {
  ...Object.fromEntries(GREEK.map((name, index) => [String.fromCharCode(0x3b1 + index), name === "-" ? "o" : `\\${name}`])),
  ...Object.fromEntries(
    CAPITALS.map((name, index) => [String.fromCharCode(0x391 + index), name.length > 1 ? `\\${name}` : `\\mathrm{${name}}`]),
  ),
  ...Object.fromEntries([..."₀₁₂₃₄₅₆₇₈₉₊ᵢⱼₓₛ"].map((mark) => [mark, `_{${mark.normalize("NFKC")}}`])),
  ...Object.fromEntries([..."⁰¹²³⁴⁵⁶⁷⁸⁹⁺ᵃᵇˣᵀ"].map((mark) => [mark, `^{${mark.normalize("NFKC")}}`])),
  ...{
    "−": "-",
    "⁻": "^{-}",
    "×": "\\times",
    "±": "\\pm",
    "≤": "\\le",
    "≥": "\\ge",
    "≠": "\\ne",
    "≈": "\\approx",
    "∞": "\\infty",
    "√": "\\surd",
  },
  ...{ "→": "\\to", µ: "\\mu", "∆": "\\Delta", "<": "<", ">": ">", "|": "|", "′": "'" },
};
const IN_TEXT: Record<string, string> = {
  ...Object.fromEntries([..."#$%&_{}"].map((mark) => [mark, `\\${mark}`])),
  // After a row's \\, a bracket or a star would be read as its argument.
  ...{
    "\\": "\\textbackslash{}",
    "~": "\\textasciitilde{}",
    "^": "\\textasciicircum{}",
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    "`": "\\textasciigrave{}",
    "'": "\\textquotesingle{}",
    "\u00a0": "~",
    "\u2009": "\\,",
    "\u202f": "\\,",
    "\u2060": "",
  },
};

/** Text that LaTeX prints as it stands. */
export function latexText(text: string): string {
  return [...printable(text)]
    .map((mark) => IN_TEXT[mark] ?? (IN_MATHS[mark] ? `$${IN_MATHS[mark]}$` : mark))
    .join("")
    .replace(/([-,])(?=\1)/g, "$1{}");
}

/** About how many characters fit across the page, and how many the gap between two columns takes. */
const PAGE_CHARACTERS = 100;
const GAP_CHARACTERS = 3;
const NARROWEST_WRAPPED = 14;
const PAGE_ROWS = 25;

/** Each column's type, with long labels wrapped, and whether the table may still be too wide. */
function columnsOf({ header, rows, labelColumns }: TableBlock): { types: string; wide: boolean } {
  const natural = header.map((name, column) => rows.reduce((most, { cells }) => Math.max(most, cells[column].length), name.length));
  const capped = (cap: number): number[] => natural.map((width, column) => (column < labelColumns ? Math.min(width, cap) : width));
  const fits = (cap: number): boolean => capped(cap).reduce((sum, width) => sum + width + GAP_CHARACTERS, 0) <= PAGE_CHARACTERS;
  let cap = PAGE_CHARACTERS;
  while (cap > NARROWEST_WRAPPED && !fits(cap)) cap--;
  const wrapped = `p{${(cap / PAGE_CHARACTERS).toFixed(2)}\\linewidth}`;
  const types = natural.map((width, column) => (column >= labelColumns ? "r" : width > cap ? wrapped : "l")).join("");
  return { types, wide: !fits(cap) };
}

/** Needs the booktabs package, and graphicx if it is very wide. It is cut every `pageRows`, since it cannot break across pages. */
export function latexTable(table: TableBlock, pageRows: number = Infinity): string {
  const { title, header, rows, note } = table;
  const { types, wide } = columnsOf(table);
  const line = (cells: string[]): string => `${cells.map(latexText).join(" & ")} \\\\`;
  const grids: string[] = [];
  for (let start = 0; start === 0 || start < rows.length; start += pageRows) {
    const body = rows.slice(start, start + pageRows).map(({ cells }) => line(cells));
    const grid = [`\\begin{tabular}{${types}}`, "\\toprule", line(header), "\\midrule", ...body, "\\bottomrule", "\\end{tabular}"].join(
      "\n",
    );
    grids.push(wide ? `\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n${grid}}` : grid);
  }
  return [title && `\\textbf{${latexText(title)}}\\par\\nopagebreak`, ...grids, note && `{\\small ${latexText(note)}}`]
    .filter(Boolean)
    .join("\n\n");
}

/** A line of code, which may break after a comma that has no space. */
function codeLine(line: string): string {
  const parts = line.split(/(?<=,)(?=\S)/).map(latexText);
  return parts.join("\\allowbreak{}").replace(/^ +/, (indent) => "~".repeat(indent.length)) || "~";
}

function blockLatex(block: Block): string[] {
  switch (block.kind) {
    case "plot":
      return [];
    case "fold": {
      const inner = block.blocks?.flatMap(blockLatex) ?? [];
      return inner.length > 0 ? [`\\subsection*{${latexText(block.title)}}`, ...inner] : [];
    }
    case "table":
      return [latexTable(block, PAGE_ROWS)];
    case "code":
      return [`{\\ttfamily\\small\\raggedright\n${block.text.split("\n").map(codeLine).join("\\\\\n")}\\par}`];
    default:
      return [`${LEADS[block.kind] ? `\\textbf{${LEADS[block.kind]}.} ` : ""}${latexText(block.text)}`];
  }
}

/** With a title it is a whole document, and otherwise a piece of one. */
export function renderLatex(sections: readonly Section[], title?: string): string {
  const body = sections
    .flatMap((section) => [...(section.title ? [`\\section*{${latexText(section.title)}}`] : []), ...section.blocks.flatMap(blockLatex)])
    .join("\n\n");
  if (title === undefined) return `${body}\n`;
  const packages = ["[T1]{fontenc}", "{lmodern}", "{booktabs}", "{graphicx}", "{parskip}", "[margin=2cm]{geometry}"].map(
    (name) => `\\usepackage${name}`,
  );
  return ["\\documentclass{article}", ...packages, "\\begin{document}", `{\\LARGE ${latexText(title)}}\n`, body, "\\end{document}\n"].join(
    "\n",
  );
}
