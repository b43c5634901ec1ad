import { rCall, rTallies, rTestArguments } from "../present/r-code";
import type { ProportionOutcome, RateSettings } from "./compute";

export function rLines({ values, detail }: ProportionOutcome, settings: RateSettings): string[] {
  const shared = rTestArguments(settings);
  const tested = `p = ${settings.p0 ?? 0.5}`;
  const zTest = (...rest: string[]): string => rCall("prop.test", "x", "n", ...rest, "correct = FALSE", ...shared);
  const result =
    values.groups.length === 1
      ? `list(wilson = ${zTest(tested)}$conf.int, p = ${rCall("binom.test", "x", "n", tested, ...shared)}$p.value)`
      : `list(${zTest()}, fisher = ${rCall("fisher.test", "cbind(x, n - x)", "conf.int = FALSE", ...shared)}$p.value)`;
  return [...rTallies(detail.tallies), result];
}
