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
    const [pad, now, tail] = ["x".repeat(padding), [...start, ...more], "z".repeat(Math.min(padding, PIECE))];
    let text = PiecedText.of(pad + now.join("") + tail);
    for (const [where, removed, added] of steps) {
      const offset = padding + now.slice(0, where).join("").length;
      text = text.with({ offset, length: now.splice(where, removed, ...added).join("").length, text: added.join("") });
    }
    expect(text.length).toBe(padding + Buffer.byteLength(now.join("") + tail));
    expect(Buffer.from(text.subarray(padding >> 1, Infinity)).toString() === pad.slice(padding >> 1) + now.join("") + tail).toBe(true);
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

test("typing on in one place holds no more memory than the text", () => {
  let text = PiecedText.of("x".repeat(3 * PIECE));
  for (let stroke = 0; stroke < 300; stroke++) text = text.with({ offset: 1000 + stroke, length: 0, text: "y" });
  const held = [...new Set(text.pieces.map(({ bytes }) => bytes.buffer))].reduce((total, { byteLength }) => total + byteLength, 0);
  expect([text.pieces.length, held]).toEqual([3, 4 * PIECE + 300]);
});
