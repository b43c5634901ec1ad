import { createHash } from "node:crypto";
import { appendFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { contentOf, openStored } from "../../src/engine/bytes";
import { DiskBytes, scanFile } from "../../src/engine/disk-bytes";
import { exportDocument } from "../../src/engine/exports";
import { LiveFiles } from "../../src/engine/live-files";
import { Pool } from "../../src/engine/pool";
import { Session } from "../../src/engine/session";
import { useFolder } from "../support/cli";
import { pool, report } from "../support/run";

const { write, path } = useFolder();
const scanned = (content) => (write("scan.csv", content), scanFile(path("scan.csv")));
const textAt = (bytes, start, end) => Buffer.from(bytes.subarray(start, end)).toString();

describe("a file that stays on disk", () => {
  const text = Array.from({ length: 100_000 }, (_, row) => `${row}\n`).join("");

  test("gives any range of its bytes", () => {
    const bytes = scanned(text);
    for (const [start, end] of [
      [0, 5],
      [65_530, 65_540],
      [10, 400_000],
      [text.length - 3, text.length + 9],
      [7, 7],
      [3, 9],
    ])
      expect(textAt(bytes, start, end) === text.slice(start, end)).toBe(true);
  });

  test("is checked for its encoding, across the seams of the check", () => {
    for (let lead = 0; lead < 5; lead++) {
      const start = Buffer.from("x".repeat(8 * 65_536 - lead));
      expect(scanned(Buffer.concat([start, Buffer.from("😀😀\n")])).snapshot.isPlainText).toBe(true);
      for (const wrong of [[0xe9, 10], [0xf0, 0x9f, 0x98, 10], [0xf0, 0x9f, 0x98, 0x80, 0x80], [0x80], [0], [0xf0, 0x9f]])
        expect(scanned(Buffer.concat([start, Buffer.from(wrong)])).snapshot.isPlainText).toBe(false);
    }
  });

  test("reads as before once it is appended to, or saved again unchanged", () => {
    const bytes = scanned(text);
    appendFileSync(path("scan.csv"), "more\n");
    expect(textAt(bytes, text.length - 6, Infinity)).toBe("99999\n");
    write("scan.csv", text);
    expect(textAt(bytes, 0, 4)).toBe("0\n1\n");
  });

  test.each(
    Object.entries({
      truncated: (file) => truncateSync(file, 1000),
      "rewritten at the same length": (file) => writeFileSync(file, text.replace("99990", "99991")),
      replaced: (file) => (writeFileSync(`${file}.new`, `0${text}`), renameSync(`${file}.new`, file)),
      deleted: (file) => rmSync(file),
    }),
  )("refuses once it is %s, so that two versions are never mixed", (_, change) => {
    const bytes = scanned(text);
    change(path("scan.csv"));
    expect(() => bytes.subarray(text.length - 10, text.length)).toThrow(/changed while it was read/);
  });
});

describe("a file too large to keep in memory", () => {
  const ROWS = 90_000;
  const notes = [`"two\r\nlines ${"é".repeat(90)}"`, "x".repeat(200), `"with, comma ${"€".repeat(70)}"`];
  const rows = Array.from({ length: ROWS }, (_, row) => `${row % 5000 === 7 ? "oops" : Math.sqrt(row)},g${row % 2},${notes[row % 3]}\r\n`);
  const text = `\ufeff# made up\r\nv,g,note\r\n${rows.join("")}Source: nobody\r\n`;
  const analyses = [
    { type: "t-test", y: "v", by: "g" },
    { type: "summary", columns: ["note"] },
  ];
  const file = { version: 1, data: { file: "data.csv" }, analyses };
  const unseen = { sight: () => undefined };
  const threads = new Pool({ threads: 2, helperScript: "./dist/helper-thread.js" });
  afterAll(() => threads.dispose());

  function follow(content) {
    write("data.csv", content);
    const files = new LiveFiles(threads);
    const session = new Session(files.open, threads);
    const run = (update = { kind: "disk", path: path("data.csv") }) => (files.update("data.csv", update), session.run(file, unseen));
    return { session, run };
  }

  test("gives the same report from disk, from the editor and from memory, on several threads", async () => {
    const { session, run } = follow(text);
    const { cards, readings } = await report(text, analyses, {}, false);
    expect(cards[0].rows).toMatchObject({ read: ROWS, used: ROWS - 18 });
    expect(await run()).toMatchObject({ cards, readings });
    expect(session.last.dataset.sources[0].bytes).toBeInstanceOf(DiskBytes);
    const exported = await exportDocument(session, await session.report({ sight: () => ({ plots: false, folds: [] }) }), {
      format: "markdown",
      title: "",
    });
    expect(exported.text).toContain(createHash("sha256").update(text).digest("hex"));
    expect(await follow("").run({ kind: "text", text })).toMatchObject({ cards, readings });
  });

  test("is followed as it grows and as it is rewritten", async () => {
    const { run } = follow(`v,g,note\n${rows.join("")}`);
    await run();
    appendFileSync(path("data.csv"), "1,g0,new\n12");
    const [growing] = (await run()).readings;
    expect([growing.rows, growing.notes.at(-1).text]).toEqual([ROWS + 1, expect.stringMatching(/held back/)]);
    const rewritten = `v,g,note\n${rows.slice(0, 50_000).join("")}1e6,g1,big\n${rows.slice(50_000).join("")}`;
    write("data.csv", rewritten);
    expect((await run()).cards[0].values).toEqual((await report(rewritten, analyses.slice(0, 1), {}, false)).cards[0].values);
  });

  test("says so if it was rewritten before a further column is read", async () => {
    const { session, run } = follow(`w,v,g,note\n${rows.map((row) => `1,${row}`).join("")}`);
    await run();
    write("data.csv", `w,v,g,note\n${rows.map((row) => `2,${row}`).join("")}`);
    const { cards } = await session.run({ ...file, analyses: [{ type: "summary", columns: ["w"] }] }, unseen);
    expect(cards[0].error.code).toBe("file-changing");
  });

  test.each([
    ["windows-1252", (plain) => Buffer.from(plain.slice(1).replaceAll("€", "\x80"), "latin1")],
    [undefined, (plain) => Buffer.from(plain, "utf16le")],
  ])("is decoded a part at a time (%s)", async (encoding, encode) => {
    const longer = text.replaceAll("with, comma", "with, comma".repeat(12));
    write("data.csv", encode(longer));
    const { bytes, stored } = await contentOf(await openStored(path("data.csv"), pool), encoding);
    expect(stored).toBeInstanceOf(DiskBytes);
    expect(textAt(bytes, 0, bytes.length) === longer.slice(1)).toBe(true);
  });

  test("is told the line of a zero byte", async () => {
    write("data.csv", `v\n${"1.25\n".repeat(4_000_000)}\0\n`);
    await expect(contentOf(await openStored(path("data.csv"), pool), undefined)).rejects.toThrow(/zero byte on line 4000002,/);
  });

  test("is read whole if a longer one replaces it while it is being opened", async () => {
    write("data.csv", text);
    write("longer.csv", `${text}more\n`);
    const opening = openStored(path("data.csv"), pool);
    renameSync(path("longer.csv"), path("data.csv"));
    expect((await opening).length).toBe(Buffer.byteLength(text) + 5);
  });

  test("is still told to name its encoding", async () => {
    write("data.csv", Buffer.concat([Buffer.from(text), Buffer.from("caf\xe9\n", "latin1")]));
    await expect(contentOf(await openStored(path("data.csv"), pool), undefined)).rejects.toThrow(/not valid UTF-8/);
  });
});
