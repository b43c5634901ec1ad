import type { Theme } from "../report/plot/theme";

let current: Theme | undefined;
const listeners = new Set<() => void>();

export function editorTheme(): Theme {
  const style = getComputedStyle(document.body);
  const colour = (name: string): string => style.getPropertyValue(name).trim();
  const { classList } = document.body;
  const dark = !classList.contains("vscode-light") && !classList.contains("vscode-high-contrast-light");
  return (current ??= {
    dark,
    ink: colour("--vscode-foreground"),
    muted: colour("--vscode-descriptionForeground") || colour("--vscode-foreground"),
    grid: dark ? "rgba(255, 255, 255, 0.11)" : "rgba(0, 0, 0, 0.09)",
    paper: colour("--vscode-editor-background"),
    font: style.fontFamily,
  });
}

/** Gives a function that stops listening. */
export function onThemeChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

new MutationObserver(() => {
  current = undefined;
  for (const listener of listeners) listener();
}).observe(document.body, { attributeFilter: ["class", "data-vscode-theme-id"] });
