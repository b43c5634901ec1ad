import * as z from "zod/mini";
import type { PlotSettings } from "../../../report/plot/settings";
import { optional, wholeNumber } from "./common";

/** A card's `plots`. Made on demand, since few cards have any. */
export function plotsSchema(): z.ZodMiniObject<{ plots: z.ZodMiniOptional<z.ZodMiniType<Record<string, PlotSettings>>> }> {
  const settings = z.strictObject({
    title: optional(z.string(), { description: "The plot’s title." }),
    xTitle: optional(z.string(), { description: "The label of the x axis." }),
    yTitle: optional(z.string(), { description: "The label of the y axis." }),
    xLog: optional(z.boolean(), { description: "A log scale for x, where every value is positive." }),
    yLog: optional(z.boolean(), { description: "A log scale for y, where every value is positive." }),
    width: optional(wholeNumber(200, 4000), { description: "In pixels." }),
    height: optional(wholeNumber(60, 4000), { description: "In pixels." }),
  });
  return z.strictObject({
    plots: optional(z.record(z.string(), settings), { description: "Titles, scales and sizes, by the plot’s id." }),
  });
}
