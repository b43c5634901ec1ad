import { caution, check, type Draft, type Drafts } from "../../report/blocks";
import type { Format } from "../../report/format";
import { chiSquare } from "../../stats/distributions/gamma";
import type { LeastSquares } from "../../stats/least-squares";
import { linearized, probabilityOf } from "../../stats/logistic";
import { curvatureOf } from "../../stats/regression-diagnostics";
import { inflationCheck, vifsOf } from "../shared/model/inflation";
import { influenceTable, rowChecks, scrutinize } from "../shared/model/influence";
import type { LogisticOutcome } from "./compute";
import { eventOf } from "./sentence";

/** The score test of adding the square of the fitted log odds. */
function linkCheck({ values }: LogisticOutcome, linear: LeastSquares, format: Format): Draft | undefined {
  const curvature = curvatureOf(linear);
  if (!curvature) return undefined;
  const statistic = curvature.share * linear.residualNorm ** 2;
  const p = chiSquare(1).above(statistic);
  const test = `link test ${format.pClause(p)}`;
  if (p >= 0.05) return check(`No clear bend in the log odds (${test}).`);
  if (statistic < 0.01 * values.statistic) return check(`Any bend in the log odds is under 1% of what the model accounts for (${test}).`);
  return caution(
    `The log odds bend (${test}), so the model may lack a square, a logarithm or an interaction. The calibration plot shows where.`,
  );
}

export function checks(outcome: LogisticOutcome, format: Format): Drafts {
  const { design, outcomes, fit, table: rows } = outcome.detail;
  const linear = linearized(design.model, outcomes, fit);
  if ("redundant" in linear) return [];
  const y = { name: eventOf(outcome.detail), values: outcomes };
  // An outcome of 0 or 1 has no normal errors to lie outside of.
  const scrutiny = { ...scrutinize({ fit: linear, table: rows, y }, 1, (row) => probabilityOf(fit.logOdds[row])), outlierLimit: Infinity };
  return [
    linkCheck(outcome, linear, format),
    inflationCheck(vifsOf(design, linear), format),
    ...rowChecks(scrutiny, format),
    influenceTable(scrutiny, false, format),
  ];
}
