import type { Slider, Track } from "./form";

/** The least of 1, 2 or 5 times a power of ten that is at least `size`. */
export function roundUp(size: number): number {
  const exponent = Math.floor(Math.log10(size));
  return [1, 2, 5, 10].map((lead) => Number(`${lead}e${exponent}`)).find((round) => round >= size) ?? size;
}

/** A track with a few hundred round steps. */
export function trackOver(low: number, high: number, whole: boolean): Track {
  const step = roundUp((high - low) / 400);
  return { low, high, step: whole ? Math.max(1, step) : step };
}

/** The track to drag `value` along. `values` are those of the card's result, if it has one. */
export function trackFor(slider: Slider, value: number | undefined, values: unknown): Track | undefined {
  if ("fixed" in slider) return slider.fixed;
  if ("along" in slider) return (values as Record<string, Track> | undefined)?.[slider.along];
  const { usual } = slider;
  if (value === undefined || value <= 0 || (value >= usual.low && value < usual.high)) return usual;
  const { high, step } = trackOver(0, roundUp(2 * value), usual.step === 1 && value >= 1);
  return { low: step, high, step };
}
