import type { RCode } from "../../report/blocks";
import type { Interval } from "../../stats/describe";
import { R_STEMS } from "../../stats/distributions/family-names";
import { rCall, rCode } from "../shared/present/r-code";
import type { DistributionOutcome } from "./compute";
import type { Options } from "./declaration";

export function inR(
  { detail: { member, parameters } }: DistributionOutcome,
  { distribution, at, between, probability, tail }: Options,
): RCode {
  const named = Object.entries(parameters).map(([name, value]) => `${name} = ${value}`);
  const call = (kind: string, x: number, upper: boolean = false): string =>
    rCall(kind + R_STEMS[distribution], String(x), ...named, upper && "lower.tail = FALSE");
  const betweenCall = (ends: Interval): string => {
    const [low, high] = [member.whole ? Math.ceil(Math.min(...ends)) - 1 : Math.min(...ends), Math.max(...ends)];
    return member.below(low) > 0.5 ? `${call("p", low, true)} - ${call("p", high, true)}` : `${call("p", high)} - ${call("p", low)}`;
  };
  return rCode(() => [
    ...(at === undefined ? [] : [call("d", at), call("p", at), call("p", at, true)]),
    between && betweenCall(between),
    probability !== undefined && call("q", probability, tail === "above"),
    (at ?? between ?? probability) === undefined && call("q", 0.5),
  ]);
}
