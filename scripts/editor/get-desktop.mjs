import { resolve } from "node:path";
import { downloadAndUnzipVSCode } from "@vscode/test-electron";

export const hasDisplay = process.platform !== "linux" || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);

/** The path of a desktop VS Code, or nothing where there is no display or it cannot be downloaded. */
export async function getDesktop() {
  if (process.env.GOSSET_VSCODE) return process.env.GOSSET_VSCODE;
  if (!hasDisplay) return undefined;
  try {
    return await downloadAndUnzipVSCode({ cachePath: resolve(".cache/vscode") });
  } catch (error) {
    console.log(`Desktop VS Code could not be downloaded (${error.message ?? error}). Using code-server instead.`);
    return undefined;
  }
}
