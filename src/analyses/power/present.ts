import { capitalize, count } from "../../base/words";
import { type Drafts, fold, method, plot, table, type TableBlock } from "../../report/blocks";
import type { Format } from "../../report/format";
import { sizeFor } from "../../stats/power";
import { lowPowerCaution, rateCautions } from "./checks";
import type { PowerOutcome } from "./compute";
import type { Options } from "./declaration";
import { powerPlot, pSpreadPlot, typicalPPlot } from "./plots";
import { inR } from "./r-code";
import { sentence, testName, TESTS } from "./sentence";

const POWERS_LISTED = [0.5, 0.8, 0.9, 0.95];

function sizesTable({ values, detail }: PowerOutcome, { alpha }: Options, format: Format): TableBlock | undefined {
  const groups = values.total / values.n;
  const rows = POWERS_LISTED.filter((power) => power > alpha).flatMap((power) => {
    // The effect that was found has its power only to the last digit, which must not cost one more subject.
    const n = sizeFor(detail.design, detail.tested, alpha, power - 1e-10);
    return n === undefined ? [] : [[format.percent(power, 0), count(n), ...(groups > 1 ? [count(groups * n)] : [])]];
  });
  return rows.length > 0
    ? table(["Power", ...(groups > 1 ? ["n in each group", "n in all"] : ["n"])], rows, { title: "Sizes for this effect" })
    : undefined;
}

export function present(outcome: PowerOutcome, options: Options, format: Format): Drafts {
  const { test, alternative } = options;
  const { found, actualPower } = outcome.values;
  return [
    sentence(outcome, options, format),
    plot("power", () => powerPlot(outcome, options, format)),
    sizesTable(outcome, options, format),
    plot("spread", () => pSpreadPlot(outcome, options, format)),
    lowPowerCaution(outcome, options),
    ...rateCautions(outcome, options, format),
    fold("more", "More plots", () => [plot("typical", () => typicalPPlot(outcome, options, format))]),
    inR(outcome, options),
    method(
      `${capitalize(testName(options))}. Power is ${TESTS[test].how}${alternative === "two-sided" && test !== "anova" ? ", and counts both tails" : ""}.` +
        (found === "n" ? ` n is rounded up, which gives a power of ${format.percent(actualPower)}, and allows nothing for dropouts.` : "") +
        " The simulation draws the test’s statistic from the same distribution.",
    ),
  ];
}
