import { test } from "vitest";
import { answer, chooseItem, expectText, sample, useWorkbench } from "./support";

const vscode = useWorkbench({ files: { "seedlings.csv": sample("seedlings.csv") }, restricted: true });

test("it works in Restricted Mode, where it does not run git", async () => {
  const { bench } = vscode;
  await expectText(bench.page.locator(".part.statusbar"), /Restricted Mode/);
  await bench.analyze("seedlings.csv", "t-test");
  await expectText(answer(bench), /Mean .*fertilizer/);
  await chooseItem(bench.panel, "Export, plan and compare", "Compare with last commit");
  await expectText(bench.page.locator(".notifications-toasts"), /Trust this workspace first/);
});
