import type { PlotBlock } from "../report/blocks";
import { type Heading, standaloneSpec, toSvg, viewOf } from "../report/plot/standalone";

/** Three times the screen's resolution, which is about what journals ask for. */
const PNG_ZOOM = 3;

async function toPng(plot: PlotBlock, heading: Heading): Promise<Uint8Array> {
  const view = viewOf(standaloneSpec(plot, heading));
  const canvas = await view.toCanvas(PNG_ZOOM).finally(() => view.finalize());
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("the picture is too large");
  return new Uint8Array(await blob.arrayBuffer());
}

/** A plot as the content of a file, by the file's extension. */
export const PLOT_FILES = {
  svg: toSvg,
  png: toPng,
  "vl.json": async (plot: PlotBlock, heading: Heading): Promise<string> =>
    `${JSON.stringify(standaloneSpec(plot, heading), undefined, 2)}\n`,
};
