import * as vscode from "vscode";
import { rethrow } from "../base/problem";
import type { Answer } from "../engine/panel-engine";
import type { ExportRequest } from "../report/messages";
import type { Engine } from "./engine-client";
import { Exporter } from "./exporter";
import { baseName } from "./paths";
import { stemOf } from "./report-files";
import type { ReportText } from "./report-text";
import { SavedReport } from "./saved-report";

const EXTENSIONS = { html: "html", markdown: "md", latex: "tex" };

function valueOf<Value>(answer: Answer<Value>): Value {
  return answer.failure ? rethrow(answer.failure) : answer.value;
}

/** Asks where an export goes, has it made, and writes it. `engine` gives the engine once its results are current. */
export async function runExport(
  request: ExportRequest,
  report: ReportText,
  data: vscode.Uri[],
  engine: () => Promise<Engine>,
): Promise<void> {
  const exporter = new Exporter(report.folder, [...data, ...(report instanceof SavedReport ? [report.document.uri] : [])]);
  const stem = stemOf(report.name);
  if (request.what === "markdown-copy") {
    await vscode.env.clipboard.writeText(valueOf(await (await engine()).document("markdown", stem)).text);
    return void vscode.window.setStatusBarMessage("Gosset copied the report as Markdown", 5000);
  }
  const name =
    request.what === "file" ? `${stem}-${request.name}` : request.what === "rows" ? "rows-used.csv" : `${stem}.${EXTENSIONS[request.what]}`;
  const target = await exporter.choose(name);
  if (!target) return;
  if (request.what === "file") return exporter.write(target, request.content);
  if (request.what === "rows")
    return exporter.write(target, Buffer.concat(valueOf(await (await engine()).rowsUsed(request.id)).map((piece) => Buffer.from(piece))));
  const format = request.what;
  const imageFolder = `${baseName(target).replace(/\.[^.]*$/, "")}-plots`;
  const made = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: "Gosset is exporting" }, async () =>
    (await engine()).document(format, stem, imageFolder),
  );
  await exporter.write(target, valueOf(made).text, valueOf(made).attachments);
}
