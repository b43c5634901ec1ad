import { parse, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile } from "vega-lite";
import type { Plot } from "../report/plot/chart";
import { type Theme, themed } from "../report/plot/theme";

/** One plot on screen. New data goes into the same view; a new spec is drawn aside and swapped in, so nothing flickers. */
export class Drawing {
  private view?: View;
  private drawnSpec = "";
  private drawnData = "";

  constructor(private readonly container: HTMLElement) {}

  async draw(plot: Plot, theme: Theme, width: number): Promise<void> {
    const spec = themed(plot, theme, width);
    const [specText, dataText] = [JSON.stringify(spec), JSON.stringify(plot.data)];
    if (specText === this.drawnSpec && dataText === this.drawnData) return;
    const holder = specText === this.drawnSpec ? undefined : document.createElement("div");
    // The interpreter spares Vega the `eval` that the page's policy forbids.
    const view =
      holder || !this.view
        ? new View(parse(compile(spec).spec, undefined, { ast: true }), {
            expr: expressionInterpreter,
            renderer: "svg",
            container: holder,
          }).tooltip(() => undefined)
        : this.view;
    // Vega writes on its data, so it gets a copy.
    for (const [name, rows] of Object.entries(JSON.parse(dataText) as Plot["data"])) view.data(name, rows);
    await view.resize().runAsync();
    [this.drawnSpec, this.drawnData] = [specText, dataText];
    if (!holder) return;
    this.view?.finalize();
    this.view = view;
    holder.setAttribute("aria-hidden", "true");
    this.container.replaceChildren(holder);
  }

  dispose(): void {
    this.view?.finalize();
  }
}
