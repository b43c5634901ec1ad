import type { Hypothesis } from "../../../stats/leave-one-out";
import { rCall, rSamples, rTestArguments } from "../present/r-code";
import type { Selection } from "../select/samples";

export function rLines({ paired, ...selection }: Selection, two: boolean, hypothesis: Hypothesis): string[] {
  const data = paired ? ["round(s[[1]] - s[[2]], 10)"] : ["s[[1]]", two && "s[[2]]"];
  const { mu } = hypothesis;
  return [
    ...rSamples({ paired, ...selection }),
    rCall("wilcox.test", ...data, mu !== 0 && `mu = ${mu}, digits.rank = 13`, "conf.int = TRUE", ...rTestArguments(hypothesis)),
  ];
}
