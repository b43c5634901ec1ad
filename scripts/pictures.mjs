// Takes the README's screenshot and the walkthrough's pictures in a real VS Code. Run `npm run package` first.
import { cpSync } from "node:fs";
import { Workbench } from "./editor/workbench.mjs";

const STEPS = {
  compare: (bench) => bench.analyze("seedlings.csv", "Compare groups"),
  regression: (bench) => bench.analyze("calibration.csv", "Regression"),
  bootstrap: (bench) => bench.analyze("page-loads.csv", "Bootstrap CI"),
  power: (bench) => bench.command("Gosset: Power and Sample Size"),
};

const bench = await Workbench.open({
  width: 1360,
  height: 820,
  settings: { "workbench.activityBar.location": "hidden", "breadcrumbs.enabled": false, "window.commandCenter": false },
  prepare: (folder) => cpSync("media/samples", folder, { recursive: true }),
});
try {
  for (const theme of ["light", "dark"]) {
    if (theme !== "light") await bench.setTheme(theme);
    for (const [name, open] of Object.entries(STEPS)) {
      await open(bench);
      await bench.settled();
      await bench.page.setViewportSize({ width: name === "power" ? 900 : 1500, height: 900 });
      await bench.page.mouse.move(0, 0);
      await bench.settled();
      const [card, plot] = await Promise.all([bench.card(), bench.card().locator("figure").first()].map((part) => part.boundingBox()));
      await bench.page.screenshot({
        path: `media/walkthrough/${name}-${theme}.png`,
        clip: { ...card, height: plot.y + plot.height + 8 - card.y },
      });
      await bench.page.setViewportSize({ width: 1360, height: 820 });
      if (name === "compare" && theme === "light") {
        await bench.goTo(12);
        await bench.settled();
        await bench.page.screenshot({ path: "docs/screenshot.png" });
      }
      await bench.command("View: Close All Editors");
    }
  }
} finally {
  await bench.close();
}
