import { parse, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Plot } from "./chart";
import { PAPER_THEME, themed } from "./theme";

const USUAL_WIDTH = 560;

/** What is printed over a plot that stands alone. */
export interface Heading {
  title?: string;
  /** Filters, exclusions and the like, which must travel with any result. */
  provisos?: string[];
}

/** A complete Vega-Lite spec, with its data, on a white ground. */
export function standaloneSpec(plot: Plot, { title = "", provisos = [] }: Heading = {}): TopLevelSpec {
  const subtitle = provisos.length > 0 ? { subtitle: provisos, subtitleColor: PAPER_THEME.muted, subtitleFontSize: 10 } : {};
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: plot.alt,
    ...(title !== "" || provisos.length > 0 ? { title: { text: title || " ", ...subtitle } } : {}),
    ...themed(plot, PAPER_THEME, plot.width ?? USUAL_WIDTH),
    background: PAPER_THEME.paper,
    padding: 10,
    datasets: structuredClone(plot.data),
  } as TopLevelSpec;
}

/** The interpreter spares Vega the `eval` that the panel's policy forbids. */
export function viewOf(spec: TopLevelSpec, container?: HTMLElement): View {
  return new View(parse(compile(spec).spec, undefined, { ast: true }), {
    expr: expressionInterpreter,
    renderer: container ? "svg" : "none",
    container,
  });
}

export async function toSvg(plot: Plot, heading?: Heading): Promise<string> {
  const view = viewOf(standaloneSpec(plot, heading));
  // XML has no way to write most control characters.
  return (await view.toSVG().finally(() => view.finalize())).replace(/\p{Cc}/gu, " ");
}
