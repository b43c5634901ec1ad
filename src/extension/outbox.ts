import type { ToPanel } from "../report/messages";

/** Well inside the time after which a pending result is dimmed. */
const LONGEST_HOLD_MILLISECONDS = 120;

function isResult(message: ToPanel): boolean {
  return message.kind === "record" || message.kind === "numbers" || (message.kind === "card" && message.card !== undefined);
}

/** Sends messages to a webview, in order. Each sending costs several milliseconds there, so what leads up to a keystroke's result goes with it. */
export class Outbox {
  private waiting: ToPanel[] = [];
  private holding?: NodeJS.Timeout;

  constructor(private readonly deliver: (messages: ToPanel[]) => void) {}

  /** Keeps messages back until there is a result. */
  hold(): void {
    this.holding ??= setTimeout(() => this.flush(), LONGEST_HOLD_MILLISECONDS);
  }

  post(message: ToPanel): void {
    this.waiting.push(message);
    if (!this.holding || isResult(message)) this.flush();
  }

  dispose(): void {
    clearTimeout(this.holding);
  }

  private flush(): void {
    clearTimeout(this.holding);
    this.holding = undefined;
    if (this.waiting.length > 0) this.deliver(this.waiting.splice(0));
  }
}
