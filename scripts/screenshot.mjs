// Pictures of each card of some analysis files, taken in a real VS Code. Run `npm run package` first.
// node scripts/screenshot.mjs FILE.gosset.json… --out FOLDER [--look light:760 --look dark:400] [--unfold] [--options]
import { mkdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "jsonc-parser";
import { Workbench } from "./editor/workbench.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: ".cache/screenshots" },
    look: { type: "string", multiple: true, default: ["light:760", "dark:400"] },
    unfold: { type: "boolean" },
    options: { type: "boolean" },
  },
});

/** The analysis file with absolute paths, so that it can be opened from another folder. */
function portable(path) {
  const file = parse(readFileSync(path, "utf8"));
  const absolute = (each) => resolve(dirname(path), each);
  if (file.data) file.data.file = Array.isArray(file.data.file) ? file.data.file.map(absolute) : absolute(file.data.file);
  return JSON.stringify(file);
}

const HEIGHT = 3000;
mkdirSync(values.out, { recursive: true });
const bench = await Workbench.open({
  files: Object.fromEntries(positionals.map((path) => [basename(path), portable(path)])),
  settings: { "workbench.activityBar.location": "hidden" },
});
try {
  for (const name of positionals.map((path) => basename(path))) {
    await bench.page.setViewportSize({ width: 1400, height: HEIGHT });
    await bench.openFile(name);
    await bench.settled();
    const toOpen = [values.unfold && ".fold > [aria-expanded=false]", values.options && ".more[aria-expanded=false]"]
      .filter(Boolean)
      .join();
    for (let opened = 0; toOpen && opened < 60 && (await bench.panel.locator(toOpen).count()) > 0; opened++) {
      await bench.panel.locator(toOpen).first().dispatchEvent("click");
      await bench.settled();
    }
    await bench.command("View: Toggle Primary Side Bar Visibility");
    for (const [theme, width] of values.look.map((look) => look.split(":"))) {
      await bench.setTheme(theme);
      await bench.page.setViewportSize({ width: Number(width), height: HEIGHT });
      for (let index = 0; index < (await bench.panel.locator("section.card").count()); index++) {
        await bench.card(index).evaluate((card) => card.scrollIntoView());
        await bench.settled();
        const path = join(values.out, `${name.split(".")[0]}-${index + 1}-${theme}-${width}.png`);
        await bench.card(index).screenshot({ path });
        console.log(path);
      }
    }
    await bench.page.setViewportSize({ width: 1400, height: HEIGHT });
    await bench.command("View: Toggle Primary Side Bar Visibility");
  }
  for (const fault of bench.faults) console.error(fault);
} catch (error) {
  await bench.page.screenshot({ path: join(values.out, "failure.png") });
  throw error;
} finally {
  await bench.close();
}
