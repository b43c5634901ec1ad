import fc from "fast-check";
import { expect, test } from "vitest";
import { PiecedText } from "../../src/engine/pieced-text";
import { sharedEnds } from "../../src/table/read/bytes";

const PIECE = 65_536;
const letters = fc.array(fc.constantFrom("a", "b", "\n", "é", "€", "😀", "\ufeff"), { maxLength: 6 });

test.each([
  ["a short text", 0],
  ["the seam between two pieces", PIECE - 4],
  ["a later seam", 2 * PIECE - 4],
])("changes counted in UTF-16 give the bytes of the changed text, in %s", (_, padding) => {
  const changes = fc.array(fc.tuple(fc.nat(20), fc.nat(3), letters), { maxLength: 8 });
  const property = fc.property(letters, letters, changes, (start, more, steps) => {
    const [pad, now] = ["x".repeat(padding), [...start, ...more]];
    let text = PiecedText.of(pad + now.join(""));
    for (const [where, removed, added] of steps) {
      const offset = padding + now.slice(0, where).join("").length;
      text = text.with({ offset, length: now.splice(where, removed, ...added).join("").length, text: added.join("") });
    }
    expect(text.length).toBe(padding + Buffer.byteLength(now.join("")));
    expect(Buffer.from(text.subarray(padding >> 1, Infinity)).toString() === pad.slice(padding >> 1) + now.join("")).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("a change across many pieces leaves the two ends, which the versions are known to share", () => {
  const whole = Array.from({ length: 60_000 }, (_, row) => `${row}\n`).join("");
  const before = PiecedText.of(whole);
  const after = before.with({ offset: 70_000, length: 3 * PIECE, text: "#" });
  expect(Buffer.from(after.subarray(0, after.length)).toString() === `${whole.slice(0, 70_000)}#${whole.slice(70_000 + 3 * PIECE)}`).toBe(
    true,
  );
  expect(sharedEnds(before, after)).toEqual({ prefix: 70_000, suffix: whole.length - 70_000 - 3 * PIECE });
  expect(before.with({ offset: 0, length: whole.length, text: "" }).with({ offset: 0, length: 0, text: "é" }).length).toBe(2);
});
