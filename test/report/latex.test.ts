import { expect, test } from "vitest";
import { code, table } from "../../src/report/blocks";
import { latexTable, latexText, renderLatex } from "../../src/report/render/latex";

const rendered = (block) => renderLatex([{ title: "", blocks: [block] }]);

test("the symbols that pdfLaTeX lacks as text are set as mathematics", () => {
  expect(latexText("ΓΠΘxᵢᵀeˣ")).toBe(String.raw`$\Gamma$$\Pi$$\Theta$x$_{i}$$^{T}$e$^{x}$`);
});

test("long labels wrap, and many columns shrink", () => {
  expect(latexTable(table(["Test", "p"], [["short", "0.5"]]))).toMatch(/^\\begin\{tabular\}\{lr\}/);
  expect(latexTable(table(["Test", "p"], [["word ".repeat(30), "0.5"]]))).toContain(String.raw`{p{0.91\linewidth}r}`);
  expect(latexTable(table(Array(12).fill("estimate"), []))).toMatch(/^\\resizebox/);
});

test("a long table is cut into pieces that fit a page, and loses no row", () => {
  const text = rendered(table(["k"], Array(60).fill(["row"])));
  expect([text.match(/toprule/g).length, text.match(/^row /gm).length]).toEqual([3, 60]);
});

test("code may break after commas, and have empty lines", () => {
  expect(rendered(code("\nc(1,2)"))).toContain("~\\\\\nc(1,\\allowbreak{}2)");
});
