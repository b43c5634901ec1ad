import type { Block, TableBlock } from "../blocks";
import type { Section } from "../card";
import { LEADS, printable } from "../document";

const GREEK =
  "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon varphi chi psi omega".split(
    " ",
  );
const IN_MATHS: Record<string, string> = {
  ...Object.fromEntries(GREEK.map((name, index) => [String.fromCharCode(0x3b1 + index), name === "-" ? "o" : `\\${name}`])),
  ...Object.fromEntries([..."₀₁₂₃₄₅₆₇₈₉"].map((digit, value) => [digit, `_{${value}}`])),
  ...Object.fromEntries([..."⁰¹²³⁴⁵⁶⁷⁸⁹"].map((digit, value) => [digit, `^{${value}}`])),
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
  ...{ "→": "\\to", µ: "\\mu", Δ: "\\Delta", Σ: "\\Sigma", Φ: "\\Phi", Ω: "\\Omega", "<": "<", ">": ">", "|": "|", "′": "'" },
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
    "\u00a0": "~",
    "\u2060": "",
  },
};

/** Text that LaTeX prints as it stands. */
export function latexText(text: string): string {
  return [...printable(text)]
    .map((mark) => IN_TEXT[mark] ?? (IN_MATHS[mark] ? `$${IN_MATHS[mark]}$` : mark))
    .join("")
    .replace(/-(?=-)/g, "-{}");
}

/** Needs the booktabs package. */
export function latexTable({ title, header, rows, labelColumns, note }: TableBlock): string {
  const line = (cells: string[]): string => `${cells.map(latexText).join(" & ")} \\\\`;
  const columns = header.map((_, column) => (column < labelColumns ? "l" : "r")).join("");
  const grid = [
    `\\begin{tabular}{${columns}}`,
    "\\toprule",
    line(header),
    "\\midrule",
    ...rows.map(({ cells }) => line(cells)),
    "\\bottomrule",
    "\\end{tabular}",
  ];
  return [title && `\\textbf{${latexText(title)}}`, grid.join("\n"), note && `{\\small ${latexText(note)}}`].filter(Boolean).join("\n\n");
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
      return [latexTable(block)];
    case "code":
      return [
        `{\\ttfamily\\small\\raggedright\n${block.text
          .split("\n")
          .map((line) => latexText(line).replace(/^ +/, (indent) => "~".repeat(indent.length)))
          .join("\\\\\n")}\\par}`,
      ];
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
  const packages = ["[T1]{fontenc}", "{lmodern}", "{booktabs}", "{parskip}", "[margin=2cm]{geometry}"].map((name) => `\\usepackage${name}`);
  return ["\\documentclass{article}", ...packages, "\\begin{document}", `{\\LARGE ${latexText(title)}}\n`, body, "\\end{document}\n"].join(
    "\n",
  );
}
