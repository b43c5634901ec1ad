import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { launchBrowser } from "./browser.mjs";
import { startServer } from "./server.mjs";

const THEMES = { light: "Light Modern", dark: "Dark Modern", contrast: "Dark High Contrast" };
const THEME_CLASSES = { light: "vs", dark: "vs-dark", contrast: "hc-black" };

/** A real VS Code with the packaged extension, in a headless browser, on a new folder of files. */
export class Workbench {
  /** `files` maps names to contents. */
  static async open({
    files = {},
    width = 1400,
    height = 900,
    scale = 1,
    settings = {},
    restricted = false,
    extensions = [],
    prepare,
  } = {}) {
    const bench = new Workbench();
    bench.home = mkdtempSync(join(tmpdir(), "gosset-"));
    bench.folder = join(bench.home, "data");
    mkdirSync(bench.folder);
    for (const [name, content] of Object.entries(files)) bench.write(name, content);
    prepare?.(bench.folder);
    const plain = {
      "workbench.colorTheme": "Default Light Modern",
      "editor.minimap.enabled": false,
      // It would change the selection a moment after each file opens.
      "explorer.autoReveal": false,
      "editor.quickSuggestions": false,
      "editor.autoClosingQuotes": "never",
    };
    bench.server = await startServer({
      home: bench.home,
      extensions: ["gosset.vsix", ...extensions],
      settings: { ...plain, ...settings },
      restricted,
    });
    bench.browser = await launchBrowser();
    const context = await bench.browser.newContext({
      viewport: { width, height },
      deviceScaleFactor: scale,
      locale: "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    bench.page = await context.newPage();
    bench.page.setDefaultTimeout(60_000);
    bench.page.on("console", (message) => /Content Security Policy/.test(message.text()) && bench.faults.push(message.text()));
    bench.page.on("pageerror", (error) => /dist\/webview/.test(error.stack ?? "") && bench.faults.push(error.stack));
    await bench.page.goto(`${bench.server.url}/?folder=${encodeURIComponent(bench.folder)}`);
    await bench.page.locator(".explorer-folders-view").waitFor();
    if (restricted) await bench.page.getByRole("button", { name: /^No, I don't trust/ }).click();
    // The workbench appears before it knows of extensions.
    await bench.page.keyboard.press("F1");
    for (let tries = 0; !(await bench.page.getByRole("option", { name: "Gosset: Open Report" }).isVisible()); tries++) {
      if (tries > 200) throw new Error("Gosset's commands did not appear.");
      if (!(await bench.page.locator(".quick-input-box input").isVisible())) await bench.page.keyboard.press("F1");
      await bench.page
        .locator(".quick-input-box input")
        .fill(`>Gosset: Open Report${" ".repeat(tries % 2)}`, { timeout: 2000 })
        .catch(() => undefined);
      await bench.page.waitForTimeout(300);
    }
    await bench.page.keyboard.press("Escape");
    return bench;
  }

  /** Errors thrown in the panel, and breaches of its content security policy. */
  faults = [];

  /** The contents of the panel in view. */
  get panel() {
    return this.page.locator("iframe.webview.ready").filter({ visible: true }).last().contentFrame().frameLocator("#active-frame");
  }

  card(index = -1) {
    return this.panel.locator("section.card").nth(index);
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  inExplorer(name) {
    return this.page.locator(".explorer-folders-view").getByRole("treeitem", { name, exact: true });
  }

  async openFile(name) {
    await this.inExplorer(name).dblclick();
    await this.page.locator(".tab.active", { hasText: name }).first().waitFor();
    if (!name.endsWith(".gosset.json")) return;
    // Until its extension host has started, VS Code opens a report as text.
    const asText = this.page.locator(".editor-group-container.active .editor-instance[data-mode-id]:visible");
    await asText.or(this.page.locator("iframe.webview:visible")).first().waitFor();
    if ((await asText.count()) === 0) return;
    await this.command("View: Close Editor");
    await this.page.waitForTimeout(1000);
    await this.openFile(name);
  }

  async selectFiles(first, ...others) {
    await this.inExplorer(first).click();
    await this.page.locator(".tab.active", { hasText: first }).first().waitFor();
    for (const name of others) await this.inExplorer(name).click({ modifiers: ["Control"] });
  }

  /** Right-clicks something and follows a path of menu items. */
  async menu(target, ...items) {
    const item = (name) => this.page.getByRole("menuitem", { name });
    // A menu closes if the focus moves, as it does while an editor is opening.
    for (let tries = 0; ; tries++) {
      await target.click({ button: "right" });
      try {
        await item(items[0]).waitFor({ timeout: 1500 });
        break;
      } catch (error) {
        if (tries > 30) throw error;
        await this.page.keyboard.press("Escape");
      }
    }
    for (const name of items.slice(0, -1)) await item(name).hover();
    // Menus ignore a click in their first 100 ms.
    await item(items.at(-1)).click({ delay: 150 });
  }

  /** Chooses an analysis from the right-click menu. With `search`, from the picker under More…. */
  async analyze(name, analysis, search) {
    await this.menu(this.inExplorer(name), "Analyze with Gosset", analysis);
    if (search) await this.pick(search);
  }

  /** Chooses from the open quick pick. */
  async pick(text, prefix = "") {
    await this.page.locator(".quick-input-box input").fill(prefix + text);
    await this.page.locator(".quick-input-list").getByRole("option", { name: text }).first().click();
  }

  async command(title) {
    // A key pressed in a webview reaches the workbench late, so the status bar takes the focus first.
    await this.page.locator(".part.statusbar").focus();
    await this.page.keyboard.press("F1");
    await this.pick(title, ">");
    await this.page.waitForTimeout(200);
  }

  /** Puts the editor's cursor at a line and column, both from 1. */
  async goTo(line, column = 1) {
    const editor = this.page.locator(".editor-instance .monaco-editor").first();
    // A panel that has the focus can take it back a moment after the click.
    for (let tries = 0; ; tries++) {
      await editor.click({ position: { x: 200, y: 60 } });
      await this.page.waitForTimeout(300);
      if (await editor.evaluate((element) => element.contains(document.activeElement))) break;
      if (tries > 20) throw new Error("The editor did not take the focus.");
    }
    await this.page.keyboard.press("Control+G");
    await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await this.page.keyboard.press("Enter");
    await this.page.locator(".editor-instance .monaco-editor.focused").first().waitFor();
  }

  /** Reloads the window as a user would, which lets VS Code store its state first. */
  async reload() {
    await Promise.all([this.page.waitForEvent("load"), this.command("Developer: Reload Window")]);
  }

  async setTheme(name) {
    await this.command("Preferences: Color Theme");
    await this.pick(THEMES[name]);
    await this.page.locator(`.monaco-workbench.${THEME_CLASSES[name]}`).waitFor();
  }

  /** Waits until every card is current and every plot in view is drawn. */
  async settled() {
    await this.card(0).waitFor();
    await this.panel.locator("body").evaluate(async (body) => {
      const inView = (plot) => plot.getBoundingClientRect().top < innerHeight && plot.getBoundingClientRect().bottom > 0;
      const undrawn = (plot) => inView(plot) && !plot.querySelector("svg") && !plot.parentElement.querySelector(".notice");
      const busy = () => body.querySelector('[aria-busy="true"]') || [...body.querySelectorAll(".plot")].some(undrawn);
      for (let calm = 0, deadline = Date.now() + 120_000; calm < 4; calm = busy() ? 0 : calm + 1) {
        if (Date.now() > deadline) throw new Error("The panel did not settle.");
        await new Promise((resume) => setTimeout(resume, 80));
      }
    });
  }

  async close() {
    await this.browser?.close();
    this.server?.stop();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
