import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import type { Resvg } from "@resvg/resvg-js";
import { quote } from "../base/words";
import type { Attachment, DocumentFormat, Figure } from "../engine/exports";
import type { Session } from "../engine/session";
import type { Sight } from "../report/blocks";
import type { Report } from "../report/card";
import { printable, sectionsOf, sentenceOf } from "../report/document";
import { renderJson } from "../report/render/json";
import { renderText } from "../report/render/text";
import { wrongCall } from "./flags";

export const FORMATS = ["text", "json", "markdown", "html", "latex", "sentence", "apa", "rows"] as const;
export const PLOT_FORMATS = ["svg", "png", "vega-lite"] as const;

/** The flags that say what to print, and where. */
export interface Output {
  format: (typeof FORMATS)[number];
  out?: string;
  force?: boolean;
  details?: boolean;
  /** From 1. */
  card?: number;
  plots?: string;
  plotFormat?: (typeof PLOT_FORMATS)[number];
}

/** Three times the screen's resolution, which is about what journals ask for. */
const PNG_ZOOM = 3;

function isDocument(format: string): format is DocumentFormat {
  return format === "markdown" || format === "html" || format === "latex";
}

export async function sightOf({ format, out, details, plots }: Output): Promise<Sight | undefined> {
  const folds = details ? "all" : [];
  const sight = isDocument(format)
    ? (await import("../engine/exports")).sightFor(format, out !== undefined, folds)
    : ({ plots: false, folds } satisfies Sight);
  if (plots !== undefined) return { ...sight, plots: true };
  return format === "json" || format === "rows" ? undefined : sight;
}

async function figureFile({ name, plot, heading }: Figure, folder: string, format: Output["plotFormat"] = "svg"): Promise<Attachment> {
  const { loadBeside, loadDrawing } = await import("../engine/load-drawing");
  if (format === "vega-lite")
    return {
      path: join(folder, `${name}.vl.json`),
      content: `${JSON.stringify(loadDrawing().standaloneSpec(plot, heading), undefined, 2)}\n`,
    };
  const svg = await loadDrawing().toSvg(plot, heading);
  if (format === "svg") return { path: join(folder, `${name}.svg`), content: svg };
  let rasterizer: { Resvg: typeof Resvg };
  try {
    rasterizer = loadBeside("@resvg/resvg-js") as typeof rasterizer;
  } catch {
    throw wrongCall("PNG needs the optional package @resvg/resvg-js. Install it, or use --plot-format svg.");
  }
  return {
    path: join(folder, `${name}.png`),
    content: new rasterizer.Resvg(svg, { fitTo: { mode: "zoom", value: PNG_ZOOM } }).render().asPng(),
  };
}

async function render(
  session: Session,
  whole: Report,
  title: string,
  { format, out, card }: Output,
): Promise<{ pieces: string[]; attachments: Attachment[] }> {
  const report = card === undefined ? whole : { ...whole, cards: [whole.cards[card - 1]], record: [] };
  const plain = (text: string): { pieces: string[]; attachments: Attachment[] } => ({ pieces: [text], attachments: [] });
  if (format === "text") return plain(renderText(sectionsOf(report)));
  if (format === "json") return plain(renderJson(report));
  if (format === "sentence" || format === "apa")
    return plain(report.cards.map((each) => `${printable(sentenceOf(each, format === "apa" ? "apa" : "plain"))}\n`).join(""));
  if (format === "rows") {
    if (report.cards.length !== 1) throw wrongCall("Each analysis uses its own rows. Say whose to print with --card.");
    const [{ error }] = report.cards;
    if (error) process.stderr.write(`gosset: ${printable(error.message)}\n`);
    return { pieces: error ? [] : await session.rowsUsed((card ?? 1) - 1), attachments: [] };
  }
  const [{ exportDocument }, { loadDrawing }] = await Promise.all([import("../engine/exports"), import("../engine/load-drawing")]);
  const { text, attachments } = await exportDocument(session, report, {
    format,
    title,
    imageFolder: out && `${parse(out).name}-plots`,
    drawing: loadDrawing,
  });
  return { pieces: [text], attachments: attachments.map(({ path, content }) => ({ path: join(dirname(out ?? ""), path), content })) };
}

/** Refuses to write over anything unasked, and over an input even if asked. Links are followed. */
export function checkWritable(path: string, inputs: readonly string[], force: boolean = false): void {
  if (!existsSync(path)) return;
  const target = statSync(path, { bigint: true });
  const isInput = inputs
    .map((input) => statSync(input, { bigint: true, throwIfNoEntry: false }))
    .some((input) => input?.ino === target.ino && input.dev === target.dev);
  if (isInput)
    throw wrongCall(
      `${quote(basename(path))} is this report’s data or its analysis file, which Gosset never writes over. Choose another name.`,
    );
  if (target.isDirectory()) throw wrongCall(`“${path}” is a folder. Name a file.`);
  if (target.isFile() && !force) throw wrongCall(`“${path}” exists already. Choose another name, or add --force to replace it.`);
}

/** Prints or writes the report and its plots. Nothing is written unless all of it may be. */
export async function deliver(session: Session, report: Report, title: string, output: Output, inputs: readonly string[]): Promise<void> {
  const { out, plots, card, force } = output;
  const { pieces, attachments } = await render(session, report, title, output);
  const figures =
    plots === undefined
      ? []
      : (await import("../engine/exports")).figuresOf(report).filter(({ name }) => card === undefined || name.startsWith(`${card}-`));
  for (const figure of figures) attachments.push(await figureFile(figure, plots ?? "", output.plotFormat));
  const files =
    out === undefined || pieces.length === 0
      ? attachments
      : [{ path: out, content: Buffer.concat(pieces.map((piece) => Buffer.from(piece))) }, ...attachments];
  for (const { path } of files) checkWritable(path, inputs, force);
  for (const { path, content } of files) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    } catch (error) {
      throw wrongCall(`“${path}” could not be written (${(error as Error).message}). Choose another place.`);
    }
  }
  if (out === undefined) for (const piece of pieces) process.stdout.write(piece);
}
