import { extent, mean } from "../describe";
import { type Linear, mixed } from "../linear/estimates";
import { grid } from "../shape";
import { someOf } from "./fit";
import type { Curve, Points } from "./marquardt";

/** A curve made for some data, and where to start the search for its parameters. */
export interface Started {
  curve: Curve;
  start: number[];
  /** The parameters as they are reported, where they are fitted in another form. */
  reported?(fitted: Linear[]): Linear[];
}

/** Of some shapes g, the one for which base + height × g(x) fits best. Those two have a closed form. */
function bestShape<Shape>(
  points: Points,
  shapes: readonly Shape[],
  valueOf: (shape: Shape, x: number) => number,
  withBase: boolean,
): { shape: Shape; base: number; height: number } {
  const { x, y } = someOf(points, 200);
  const level = withBase ? mean(y) : 0;
  const values = new Float64Array(x.length);
  let best = { shape: shapes[0], base: level, height: 0, explained: -1 };
  for (const shape of shapes) {
    let total = 0;
    for (let i = 0; i < x.length; i++) total += values[i] = valueOf(shape, x[i]);
    const centre = withBase ? total / x.length : 0;
    let squares = 0;
    let products = 0;
    for (let i = 0; i < x.length; i++) {
      squares += (values[i] - centre) * (values[i] - centre);
      products += (values[i] - centre) * (y[i] - level);
    }
    const [height, explained] = [products / squares, Math.abs(products) / Math.sqrt(squares)];
    if (squares > 1e-12 && explained > best.explained) best = { shape, base: level - height * centre, height, explained };
  }
  return best;
}

/** Evenly spaced on a log scale, from a little below the least size of x that is not 0 to a little above the greatest. */
function scalesOf(x: Float64Array, count: number): number[] {
  let least = Infinity;
  let greatest = 0;
  for (let i = 0; i < x.length; i++) {
    const size = Math.abs(x[i]);
    if (size > 0 && size < least) least = size;
    if (size > greatest) greatest = size;
  }
  return grid([Math.log(least / 2), Math.log(greatest * 2)], count).map(Math.exp);
}

/** vmax × x / (km + x). */
export function michaelisMenten(points: Points): Started {
  const { shape, height } = bestShape(points, scalesOf(points.x, 20), (km, x) => x / (km + x), false);
  const curve: Curve = (parameters, x, values, [byVmax, byKm]) => {
    const [vmax, km] = parameters;
    for (let i = 0; i < x.length; i++) {
      const inverse = 1 / (km + x[i]);
      values[i] = vmax * (byVmax[i] = x[i] * inverse);
      byKm[i] = -values[i] * inverse;
    }
  };
  return { curve, start: [height, shape] };
}

/** bottom + (top − bottom) / (1 + (ec50 / x)^hill). It is fitted with log ec50, and reported with top above bottom. */
export function doseResponse(points: Points): Started {
  const shapes = scalesOf(points.x, 16).flatMap((ec50) => [0.5, 1, 2, 5].map((hill) => ({ ec50, hill })));
  const { shape, base, height } = bestShape(points, shapes, ({ ec50, hill }, x) => 1 / (1 + (ec50 / x) ** hill), true);
  const curve: Curve = (parameters, x, values, [byBottom, byTop, byMiddle, byHill]) => {
    const [bottom, top, middle, hill] = parameters;
    for (let i = 0; i < x.length; i++) {
      const distance = Math.log(x[i]) - middle;
      const share = 1 / (1 + Math.exp(-hill * distance));
      const slope = (top - bottom) * share * (1 - share);
      values[i] = bottom + (top - bottom) * share;
      byBottom[i] = 1 - share;
      byTop[i] = share;
      byMiddle[i] = -slope * hill;
      // At a dose of 0 the distance is infinite, and the limit is 0.
      byHill[i] = slope === 0 ? 0 : slope * distance;
    }
  };
  return {
    curve,
    start: [base, base + height, Math.log(shape.ec50), shape.hill],
    reported([bottom, top, middle, hill]) {
      const ec50 = { estimate: Math.exp(middle.estimate), direction: mixed(middle, [middle], [Math.exp(middle.estimate)]) };
      return top.estimate >= bottom.estimate
        ? [bottom, top, ec50, hill]
        : [top, bottom, ec50, { estimate: -hill.estimate, direction: mixed(hill, [hill], [-1]) }];
    },
  };
}

/**
 * plateau + (start − plateau) × e^(−rate × x). It is fitted by its values at the two ends of the data, in which it is
 * nearly linear (Ratkowsky 1990), and which do not depend on the offset of x. `start` is its value at `zero`.
 */
export function decay(points: Points, zero: number = 0): Started {
  const [origin, end] = extent(points.x);
  const span = end - origin;
  const rates = grid([Math.log(0.1), Math.log(300)], 24).flatMap((log) => [1, -1].map((sign) => (sign * Math.exp(log)) / span));
  const { shape, base, height } = bestShape(points, rates, (rate, x) => Math.exp(-rate * (x - origin)), true);
  const curve: Curve = (parameters, x, values, [byFirst, byLast, byRate]) => {
    const [first, last, rate] = parameters;
    const leftAtEnd = Math.exp(-rate * span);
    // A straight line has no plateau.
    const scale = Math.abs(rate * span) < 1e-5 ? NaN : 1 / (1 - leftAtEnd);
    for (let i = 0; i < x.length; i++) {
      const left = Math.exp(-rate * (x[i] - origin));
      const share = (1 - left) * scale;
      values[i] = first + (last - first) * share;
      byFirst[i] = 1 - share;
      byLast[i] = share;
      byRate[i] = (last - first) * scale * ((x[i] - origin) * left - share * span * leftAtEnd);
    }
  };
  return {
    curve,
    start: [base + height, base + height * Math.exp(-shape * span), shape],
    reported(fitted) {
      const [first, last, rate] = fitted;
      const change = last.estimate - first.estimate;
      const leftAtEnd = Math.exp(-rate.estimate * span);
      const where = (left: number, leftByRate: number): Linear => {
        const share = (1 - left) / (1 - leftAtEnd);
        const byRate = (-change * (leftByRate + share * span * leftAtEnd)) / (1 - leftAtEnd);
        return { estimate: first.estimate + change * share, direction: mixed(first, fitted, [1 - share, share, byRate]) };
      };
      const leftAtZero = Math.exp(rate.estimate * (origin - zero));
      return [where(leftAtZero, (origin - zero) * leftAtZero), where(0, 0), rate];
    },
  };
}
