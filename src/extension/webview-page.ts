import { randomBytes } from "node:crypto";
import * as vscode from "vscode";

/** Loads the panel's page. Its policy allows no `eval`, no inline code and no network. */
export function loadPage(view: vscode.WebviewPanel, extension: vscode.Uri): void {
  const { webview } = view;
  const root = vscode.Uri.joinPath(extension, "dist", "webview");
  const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(root, name)).toString();
  const nonce = randomBytes(16).toString("base64");
  view.iconPath = {
    light: vscode.Uri.joinPath(extension, "media", "icon-light.svg"),
    dark: vscode.Uri.joinPath(extension, "media", "icon-dark.svg"),
  };
  webview.options = { enableScripts: true, localResourceRoots: [root] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}; font-src ${webview.cspSource}; img-src data: blob:">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Gosset report</title>
    <link rel="stylesheet" href="${address("main.css")}">
  </head>
  <body>
    <script type="module" nonce="${nonce}" src="${address("main.js")}"></script>
  </body>
</html>`;
}
