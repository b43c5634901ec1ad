import fc from "fast-check";
import { expect, test } from "vitest";
import { editedText, withChange } from "../../src/engine/edited-text";

test("changes counted in UTF-16 give the bytes of the changed text", () => {
  const letters = fc.array(fc.constantFrom("a", "b", "\n", "é", "€", "😀"), { maxLength: 6 });
  const changes = fc.array(fc.tuple(fc.nat(20), fc.nat(3), letters), { maxLength: 8 });
  const property = fc.property(letters, changes, (start, steps) => {
    const now = [...start];
    let text = editedText(now.join(""));
    for (const [where, removed, added] of steps) {
      const offset = now.slice(0, where).join("").length;
      text = withChange(text, { offset, length: now.splice(where, removed, ...added).join("").length, text: added.join("") });
    }
    expect(Buffer.from(text.bytes).toString()).toBe(now.join(""));
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
