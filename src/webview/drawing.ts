import type { View } from "vega";
import type { Plot } from "../report/plot/chart";
import { viewOf } from "../report/plot/standalone";
import { type Theme, themed } from "../report/plot/theme";

export { PLOT_FILES } from "./plot-files";

/** One plot on screen. New data goes into the same view; a new spec is drawn aside and swapped in, so nothing flickers. */
export class Drawing {
  private view?: View;
  private drawnSpec = "";
  private drawnData = "";

  constructor(private readonly container: HTMLElement) {}

  async draw(plot: Plot, theme: Theme, width: number): Promise<void> {
    const spec = themed(plot, theme, Math.min(width, plot.width ?? width));
    const [specText, dataText] = [JSON.stringify(spec), JSON.stringify(plot.data)];
    if (specText === this.drawnSpec && dataText === this.drawnData) return;
    const holder = specText === this.drawnSpec ? undefined : document.createElement("div");
    const view = holder || !this.view ? viewOf(spec, holder).tooltip(() => undefined) : this.view;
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
