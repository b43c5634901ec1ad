import { extent, mean } from "./describe";
import { grid } from "./shape";

/** A curve through the middle of some points: local lines with tricube weights on the nearest `span` of them (Cleveland 1979). */
export function smooth(points: readonly { x: number; y: number }[], span: number = 0.5): { x: number; y: number }[] {
  return grid(extent(Float64Array.from(points, ({ x }) => x)), 40).flatMap((at) => {
    const distances = Float64Array.from(points, ({ x }) => Math.abs(x - at)).sort();
    // An average of distances changes smoothly with `at`, where a single one would put kinks in the curve.
    const [first, last] = [span - 0.2, Math.min(1, span + 0.2)].map((share) => Math.ceil(share * (points.length - 1)));
    const reach = 1.1 * mean(distances.subarray(first, last + 1));
    let [total, sumX, sumY, sumXX, sumXY] = [0, 0, 0, 0, 0];
    for (const { x, y } of points) {
      const offset = (x - at) / reach;
      const weight = Math.max(0, 1 - Math.abs(offset) ** 3) ** 3;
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
