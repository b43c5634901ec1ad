import { tabulate } from "../tabulate";
import type { Distribution } from "./distribution";
import { stirlingError } from "./incomplete-gamma";
import { standardNormal } from "./normal";
import { positiveQuantiles } from "./positive-quantile";

export type StudentizedRange = Omit<Distribution, "density">;

/** A range of normal values passes this less often than 1e-290, and its integrand soon underflows. */
const FAR = 52;

/**
 * The log of the integral of a single smooth peak, given as its log. The trapezoid rule converges
 * geometrically on such a function (Trefethen and Weideman 2014), so it walks out from `start` until nothing is left.
 */
function logArea(logF: (x: number) => number, start: number, step: number): number {
  let top = logF(start);
  let total = 1;
  for (let direction = 1; direction >= -1; direction -= 2) {
    for (let i = 1, value = top; value > top - 32; i++) {
      value = logF(start + direction * i * step);
      if (value > top) {
        total = total * Math.exp(top - value) + 1;
        top = value;
      } else total += Math.exp(value - top);
    }
  }
  return top + Math.log(total * step);
}

/** The log tails of the range of k standard normal values. Each integrates over z, the largest of them. */
function logRangeTails(k: number): Record<"below" | "above", (w: number) => number> {
  const { below, above } = standardNormal;
  const logLargest = (z: number): number => Math.log(k / Math.sqrt(2 * Math.PI)) - (z * z) / 2;
  const step = 0.3 / Math.sqrt(2 * Math.log(k));
  // The factor w^(k − 1) is taken out, so that what is tabulated is smooth at 0.
  const within = tabulate((w) => {
    const share = (offset: number): number => (above(offset - w / 2) - above(offset + w / 2)) / w;
    return logArea((z) => logLargest(z) + (k - 1) * Math.log(share(Math.abs(z - w / 2))), w / 2, Math.min(step, 0.6 / Math.sqrt(k)));
  });
  const beyond = tabulate((w) => {
    const logF = (z: number): number => {
      const under = below(z);
      return logLargest(z) + (k - 1) * Math.log(under) + Math.log(-Math.expm1((k - 1) * Math.log1p(-below(z - w) / under)));
    };
    return logArea(logF, Math.max(w / 2, Math.sqrt(Math.log(k))), step);
  });
  return {
    below: (w) => (w >= 16 ? 0 : within(w) + (k - 1) * Math.log(w)),
    above: (w) => (w < FAR ? beyond(w) : beyond(FAR - 1) - (w * w - (FAR - 1) ** 2) / 4),
  };
}

/** The tables cost far more than a tail, and each edit or level of a split asks for the same k again. */
let latest: { k: number; logTail: ReturnType<typeof logRangeTails> } | undefined;

/**
 * The range of `k` normal means over an estimate S of their SD, for any positive degrees of freedom. A tail at q is the mean
 * of the plain range's tail at qS, integrated over log S. All degrees of freedom share one table of that tail.
 */
export function studentizedRange(k: number): (df: number) => StudentizedRange {
  if (latest?.k !== k) latest = { k, logTail: logRangeTails(k) };
  const { logTail } = latest;
  return (df) => {
    const logScale = 0.5 * Math.log(df / Math.PI) - stirlingError(df / 2);
    const mean = (tail: (w: number) => number, q: number, start: number, curvature: number): number => {
      const logF = (u: number): number => {
        const excess = Math.expm1(u);
        return df * (u - excess - (excess * excess) / 2) + tail(q * Math.exp(u));
      };
      // Fine enough for both the spread of log S and that of the log range.
      const step = 1 / Math.hypot(1.6 * Math.sqrt(curvature), 4 + 5 * Math.log(k));
      return Math.min(1, Math.exp(logScale + logArea(logF, start, step)));
    };
    const tails = {
      below: (q: number) => (q <= 0 ? 0 : q === Infinity ? 1 : mean(logTail.below, q, 0, 2 * (df + k))),
      above: (q: number) => {
        if (q <= 0 || q === Infinity) return q <= 0 ? 1 : 0;
        return mean(logTail.above, q, -Math.log(Math.hypot(1, q / Math.sqrt(2 * df))), 2 * df);
      },
    };
    return { ...tails, ...positiveQuantiles(tails, 4) };
  };
}
