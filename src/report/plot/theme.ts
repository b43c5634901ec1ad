import type { Config, TopLevelSpec } from "vega-lite";
import type { Plot } from "./chart";

export interface Theme {
  dark: boolean;
  ink: string;
  muted: string;
  grid: string;
  paper: string;
  font: string;
}

/** For anything that leaves the editor. */
export const PAPER_THEME: Theme = {
  dark: false,
  ink: "#1f1f1f",
  muted: "#616161",
  grid: "#e6e6e6",
  paper: "#ffffff",
  font: "Helvetica, Arial, sans-serif",
};

/** Okabe and Ito's colours, which stay apart in the common kinds of colour blindness. */
const ON_LIGHT = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#b88000", "#3d9fd6", "#6b5b95", "#707070"];
const ON_DARK = ["#56b4e9", "#e69f00", "#2fc59b", "#e08fbd", "#f0e442", "#f07b3a", "#a99be0", "#b0b0b0"];

function configOf({ dark, ink, muted, grid, paper, font }: Theme): Config {
  const colours = dark ? ON_DARK : ON_LIGHT;
  const text = { labelColor: muted, titleColor: ink, labelFontSize: 11, titleFontSize: 12, titleFontWeight: "normal" } as const;
  return {
    font,
    // The plot as a whole has a text alternative, and a label on every mark doubles the time to draw.
    aria: false,
    background: "transparent",
    view: { stroke: null },
    axis: {
      ...text,
      gridColor: grid,
      domainColor: muted,
      tickColor: muted,
      tickSize: 4,
      titlePadding: 8,
      labelFlush: false,
      labelSeparation: 6,
    },
    axisX: { grid: false, tickCount: { expr: "ceil(width / 90)" }, titleLimit: { expr: "width + 40" } },
    axisY: { domain: false, tickCount: { expr: "ceil(height / 50)" }, titleLimit: { expr: "height + 40" } },
    legend: {
      ...text,
      labelColor: ink,
      orient: "top",
      titleOrient: "left",
      offset: 6,
      symbolOpacity: 1,
      columns: { expr: "max(1, floor(width / 120))" },
    },
    title: { color: ink, fontSize: 13, anchor: "start", limit: { expr: "width + 40" } },
    text: { fontSize: 11 },
    range: { category: colours, diverging: [colours[1], dark ? "#3a3a3a" : "#f2f2f2", colours[0]] },
    style: {
      data: { color: colours[0] },
      accent: { color: colours[1] },
      ink: { color: ink },
      muted: { color: muted },
      paper: { color: paper },
      tile: { stroke: paper, strokeWidth: 0.5 },
    },
  } as Config;
}

/** The spec at a width, in a theme. Its datasets are still only named. */
export function themed({ spec }: Pick<Plot, "spec">, theme: Theme, width: number): TopLevelSpec {
  return { width, ...spec, autosize: { type: "fit-x", contains: "padding" }, padding: 4, config: configOf(theme) } as TopLevelSpec;
}
