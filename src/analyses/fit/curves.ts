import { type Member, MEMBERS } from "../../stats/distributions/families";
import type { FittedFamily, Parameters } from "../../stats/distributions/family-names";
import { estimatesOf } from "../../stats/fit/fitter";
import { sorted } from "../../stats/order";
import type { Fitted } from "./compute";
import type { FitData } from "./data";

const MOST_SIZES = 24;

/** A distribution to draw over the data. */
export interface Curve extends Pick<Member, "density" | "below" | "whole"> {
  name: string;
}

/** A fit's parameters, with the binomial's size where all rows share one. */
export function parametersOf({ fit }: Fitted, { trials }: FitData): Parameters {
  return { ...(typeof trials === "number" && { size: trials }), ...estimatesOf(fit) };
}

/** Counts out of different trials follow a mixture of binomials, drawn here from evenly spaced quantiles of the trials. */
export function curveOf(name: string, family: FittedFamily, parameters: Parameters, { trials }: FitData): Curve {
  if (family !== "binomial" || typeof trials !== "object") return { name, ...MEMBERS[family](parameters) };
  const [sizes, parts] = [sorted(trials), Math.min(trials.length, MOST_SIZES)];
  const members = Array.from({ length: parts }, (_, part) =>
    MEMBERS.binomial({ ...parameters, size: sizes[Math.floor(((part + 0.5) * sizes.length) / parts)] }),
  );
  const mixed = (of: "density" | "below") => (x: number) => members.reduce((total, member) => total + member[of](x), 0) / parts;
  return { name, whole: true, density: mixed("density"), below: mixed("below") };
}
