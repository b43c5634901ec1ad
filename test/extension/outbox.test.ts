import { afterEach, expect, test, vi } from "vitest";
import { Outbox } from "../../src/extension/outbox";

afterEach(() => vi.useRealTimers());

test("what leads up to a result goes with it, in order, and never waits long", () => {
  vi.useFakeTimers();
  const sent = [];
  const outbox = new Outbox((messages) => sent.push(messages.map(({ kind }) => kind).join(" ")));
  outbox.post({ kind: "cursor" });
  outbox.hold();
  for (const message of [{ kind: "state" }, { kind: "read" }, { kind: "card" }, { kind: "numbers" }, { kind: "card", card: {} }])
    outbox.post(message);
  expect(sent.splice(0)).toEqual(["cursor", "state read card numbers", "card"]);

  // Typing on does not put the sending off.
  for (let stroke = 0; stroke < 3; stroke++) {
    outbox.hold();
    outbox.post({ kind: "state" });
    vi.advanceTimersByTime(45);
  }
  expect(sent).toEqual(["state state state"]);
});
