/** Sideways offsets within ± `reach` that spread out points of similar value, so that width shows density. */
export function swarm(values: readonly number[], [low, high]: readonly [number, number], reach: number): number[] {
  const levels = values.length > 200 ? 60 : 36;
  const levelOf = values.map((value) => Math.round(((value - low) / (high - low)) * levels));
  const sizes = new Map<number, number>();
  const turn = levelOf.map((level) => sizes.set(level, (sizes.get(level) ?? 0) + 1).get(level) ?? 1);
  const gap = Math.min(reach / 3.5, (2 * reach) / Math.max(...sizes.values()));
  return levelOf.map((level, index) => (turn[index] - ((sizes.get(level) ?? 1) + 1) / 2) * gap);
}
