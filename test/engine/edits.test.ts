import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { loadForm } from "../../src/analyses/run";
import { parseAnalysisFile } from "../../src/engine/analysis-file";
import { changedEntry, insertEntry, newReport, setEntry, setValue, swapEntries } from "../../src/engine/edits";

const ENTRY = { type: "t-test", y: "time", by: "arm" };
const saved = insertEntry(newReport({ file: "trial.csv" }), 0, ENTRY);

/** The lines that one text has and the other lacks. */
function difference(before, after) {
  const only = (a, b) => a.split("\n").filter((line) => !b.split("\n").includes(line));
  return { removed: only(before, after), added: only(after, before) };
}

test("one change is one line of a diff", () => {
  const added = setEntry(saved, 0, ENTRY, { ...ENTRY, mu: 2 });
  expect(difference(saved, added)).toEqual({ removed: [], added: ['      "mu": 2,'] });
  expect(difference(saved, setValue(saved, ["analyses", 0, "y"], "cost"))).toEqual({
    removed: ['      "y": "time",'],
    added: ['      "y": "cost",'],
  });
  expect(setValue(added, ["analyses", 0, "mu"], undefined)).toBe(saved);
});

test("an option set to its default is left out", async () => {
  const form = await loadForm("t-test");
  expect(changedEntry({ ...ENTRY, confidence: 0.9 }, { confidence: 0.95, mu: 0, equalVariances: true }, form)).toEqual({
    ...ENTRY,
    equalVariances: true,
  });
});

const COMMENTED = `// top
{
  "version": 1, // after version
  "data": { "file": "a.csv" /* inline */ },
  "analyses": [
    // before the first
    {
      "type": "t-test", // kind
      "y": "time" // last
    },
    { "type": "summary", }, /* between */
  ],
}
`;

test.each(["\n", "\r\n"])("any run of edits keeps the comments, and means what it says (%j)", (eol) => {
  const key = fc.constantFrom("y", "by", "mu", "groups");
  const value = fc.option(fc.oneof(fc.string(), fc.integer(), fc.array(fc.string(), { maxLength: 2 })), { nil: undefined });
  const step = fc.record({ kind: fc.constantFrom("set", "set", "insert", "swap", "where"), at: fc.nat(9), to: fc.nat(9), key, value });
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    let text = COMMENTED.replaceAll("\n", eol);
    const { analyses, data } = parse(text);
    for (const { kind, at, to, key, value } of steps) {
      const [a, b] = [at % analyses.length, to % analyses.length];
      if (kind === "set") [text, analyses[a][key]] = [setValue(text, ["analyses", a, key], value), value];
      if (kind === "where") [text, data.where] = [setValue(text, ["data", "where"], value && key), value && key];
      if (kind === "swap" && a !== b) [text, analyses[a], analyses[b]] = [swapEntries(text, a, b), analyses[b], analyses[a]];
      if (kind === "insert") {
        text = insertEntry(text, a + (to % 2), ENTRY);
        analyses.splice(a + (to % 2), 0, { ...ENTRY });
      }
    }
    const errors = [];
    expect(parse(text, errors, { allowTrailingComma: true })).toEqual({ version: 1, data, analyses });
    expect(errors).toEqual([]);
    for (const comment of COMMENTED.match(/\/\/.*|\/\*.*\*\//g)) expect(text).toContain(comment);
    expect(text.replaceAll(eol, "")).not.toMatch(/[\r\n]/);
  });
  fc.assert(property, { seed: 8, numRuns: 400 });
});

test("a file that is broken, or from a later version, says so", () => {
  expect(() => parseAnalysisFile(saved.replace('"time",', '"time"'))).toThrow(/not valid JSON on line 10: comma expected/);
  expect(() => parseAnalysisFile('{"version": 2, "cards": []}')).toThrow(/version 2.*Update Gosset/);
});
