import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { expect, test } from "vitest";

test("the extension's package is under 2 MB, and holds nothing stray", () => {
  expect(statSync("gosset.vsix").size).toBeLessThan(2e6);
  const files = execFileSync(process.execPath, ["node_modules/@vscode/vsce/vsce", "ls", "--no-dependencies"], { encoding: "utf8" });
  const expected = /^(dist\/(?!cli).*\.(js|json|css|ttf)|media\/(icon|samples\/|walkthrough\/).*|package\.json|[A-Z-]+(\.md|\.txt)?)$/;
  expect(
    files
      .trim()
      .split("\n")
      .filter((file) => !expected.test(file)),
  ).toEqual([]);
});
