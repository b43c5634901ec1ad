import type * as vscode from "vscode";
import { registerCommands } from "./commands";
import { Panels } from "./panels";

export function activate(context: vscode.ExtensionContext): void {
  const panels = new Panels(context);
  context.subscriptions.push(panels, registerCommands(panels, context));
}
