import type { Interval } from "../../../stats/describe";
import type { Member } from "../../../stats/distributions/families";
import { grid } from "../../../stats/shape";

const POINTS = 201;

/** Points along a density. For counts they are whole numbers, and all of them where there are few. */
export function densityCurve({ density, whole }: Pick<Member, "density" | "whole">, [low, high]: Interval): { x: number; y: number }[] {
  if (whole)
    return [...new Set(grid([Math.ceil(low), Math.floor(high)], POINTS).map(Math.round))].map((x) => ({ x: x + 0, y: density(x) }));
  // Where a density is infinite at an end, its height just inside stands in.
  const inward = (x: number): number => x + (((low + high) / 2 - x) / POINTS) * 0.1;
  return grid([low, high], POINTS).map((x) => ({ x, y: density(x) < Infinity ? density(x) : density(inward(x)) }));
}
