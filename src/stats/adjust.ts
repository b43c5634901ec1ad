/** Holm's (1979) step-down adjustment, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = new Array<number>(pValues.length);
  let floor = 0;
  [...pValues.keys()]
    .sort((a, b) => pValues[a] - pValues[b])
    .forEach((index, rank) => (adjusted[index] = floor = Math.max(floor, Math.min(1, (pValues.length - rank) * pValues[index]))));
  return adjusted;
}
