import { expect, test } from "vitest";
import { answer, expectText, useWorkbench } from "./support";

const vscode = useWorkbench({});

test("the walkthrough opens a sample that can be edited, with its result", async () => {
  const { bench } = vscode;
  await bench.command("Welcome: Open Walkthrough");
  await bench.pick("Get started with Gosset");
  const picture = bench.page.locator(".getting-started-media img");
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(300);
  await vscode.picture("walkthrough");
  await bench.page.getByRole("button", { name: "Did the fertilizer help?" }).click();
  await expectText(answer(bench), /Mean Height is 2.41 cm higher for fertilizer/);
  await bench.goTo(50);
  await bench.page.keyboard.type("P49,control,top,9,17");
  await expectText(bench.card().locator(".rows"), /49 rows read and used/);
});
