import { extent, mean } from "./describe";
import { grid } from "./shape";

const cube = (value: number): number => value * value * value;

/** In ascending order. The furthest of the values still left is always at one end. */
function distancesFrom(centre: number, ascending: Float64Array): Float64Array {
  const distances = new Float64Array(ascending.length);
  for (let low = 0, high = ascending.length - 1; low <= high;)
    distances[high - low] = centre - ascending[low] > ascending[high] - centre ? centre - ascending[low++] : ascending[high--] - centre;
  return distances;
}

/** A curve through the middle of some points: local lines with tricube weights on the nearest `span` of them (Cleveland 1979). */
export function smooth(points: readonly { x: number; y: number }[], span: number = 0.5): { x: number; y: number }[] {
  const ascending = Float64Array.from(points, ({ x }) => x).sort();
  return grid(extent(ascending), 40).flatMap((at) => {
    const distances = distancesFrom(at, ascending);
    // An average of distances changes smoothly with `at`, where a single one would put kinks in the curve.
    const [first, last] = [span - 0.2, Math.min(1, span + 0.2)].map((share) => Math.ceil(share * (points.length - 1)));
    const reach = 1.1 * mean(distances.subarray(first, last + 1));
    let [total, sumX, sumY, sumXX, sumXY] = [0, 0, 0, 0, 0];
    for (const { x, y } of points) {
      const offset = (x - at) / reach;
      const weight = cube(Math.max(0, 1 - cube(Math.abs(offset))));
      total += weight;
      sumX += weight * offset;
      sumY += weight * y;
      sumXX += weight * offset * offset;
      sumXY += weight * offset * y;
    }
    const determinant = total * sumXX - sumX * sumX;
    return determinant > 1e-6 * total * total ? [{ x: at, y: (sumXX * sumY - sumX * sumXY) / determinant }] : [];
  });
}
