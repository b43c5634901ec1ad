import type { Edit, FormulaTrial, FromPanel, ToPanel } from "../report/messages";

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void; setState(state: { key: string }): void };

const api = acquireVsCodeApi();

export function send(message: FromPanel): void {
  api.postMessage(message);
}

export function edit(change: Edit): void {
  send({ kind: "edit", edit: change });
}

/** Leaves with VS Code what it takes to bring this report back after a reload. */
export function remember(key: string): void {
  api.setState({ key });
}

/** Gives a function that stops listening. */
export function listen(listener: (message: ToPanel) => void): () => void {
  const handle = ({ data }: MessageEvent<ToPanel[]>): void => data.forEach(listener);
  window.addEventListener("message", handle);
  return () => window.removeEventListener("message", handle);
}

let lastTicket = 0;

/** Asks what a formula would do. Gives a function that drops the answer. */
export function tryFormula(
  formula: string,
  use: Extract<FromPanel, { kind: "try" }>["use"],
  onTrial: (trial: FormulaTrial) => void,
): () => void {
  const ticket = ++lastTicket;
  send({ kind: "try", ticket, formula, use });
  return listen((message) => message.kind === "trial" && message.ticket === ticket && onTrial(message.trial));
}
