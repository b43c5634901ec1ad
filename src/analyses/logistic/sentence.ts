import { list } from "../../base/words";
import { answer, type Answer } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { atBaseline, comparisonOf, interactionOf } from "../shared/model/wording";
import { ratioCells } from "../shared/present/tables";
import { stillAllows } from "../shared/present/wording";
import type { Coefficient, Detail, LogisticOutcome } from "./compute";

/** "cured is yes". */
export function eventOf({ y, success }: Detail): string {
  return `${y.name} is ${success[0]}`;
}

/** An odds ratio and its interval.  */
export function oddsCells({ oddsRatio, oddsRatioCi: ci, estimate, ci: logCi }: Coefficient, format: Format): [string, string] {
  const power = (log: number): string => `exp(${format.number(log)})`;
  if (oddsRatio === undefined || ci[0] === 0 || ci[1] === Infinity) return [power(estimate), logCi.map(power).join(" to ")];
  return ratioCells(oddsRatio, ci, format);
}

/** What one coefficient says, as an association. */
export function meaning({ values, detail }: LogisticOutcome, index: number, confidence: number, format: Format): string {
  const { design } = detail;
  const [coefficient, term] = [values.coefficients[index], design.terms[index]];
  const [ratio, ends] = oddsCells(coefficient, format);
  const evidence = `(${format.level(confidence)} ${ends}; ${format.pClause(coefficient.p)})`;
  const [comparison, interaction] = [comparisonOf(design, term), interactionOf(term)];
  const times = (across: string): string =>
    `${ratio} times as high ${across.replace(" than where it is ", " as where it is ")} ${evidence}`;
  const odds = `The odds that ${eventOf(detail)}`;
  if (comparison) return `${odds} are ${times(comparison)}.`;
  if (interaction) return `The odds ratio for ${interaction.altered.replace(/^the slope on /, "")} is ${times(interaction.across)}.`;
  if (index > 0) return `The odds ratio of ${term.name} is ${ratio} ${evidence}.`;
  return `${odds} are ${ratio} to 1 where ${list(design.predictors.map(atBaseline))} ${evidence}.`;
}

export function sentence(outcome: LogisticOutcome, confidence: number, format: Format): Answer {
  const { values, detail } = outcome;
  const { design } = detail;
  const [, leading] = values.coefficients;
  const crossed = design.terms.findIndex((each) => interactionOf(each) && each.effect.predictors.includes(design.predictors[0]));
  const more = crossed > 1 ? ` ${meaning(outcome, crossed, confidence, format)}` : stillAllows(leading.ci, 0, "no association");
  const [ratio, ends] = oddsCells(leading, format);
  const apa =
    `In a logistic regression of whether ${eventOf(detail)} on ${list(design.predictors.map(({ name }) => name))}, χ²(${values.df}, N = ${values.n}) = ${fixed(values.statistic, 2)}, ${format.apaP(values.p)}; ` +
    `for ${leading.term}, OR = ${ratio}, ${format.level(confidence)} [${ends.replace(" to ", ", ")}], ${format.apaP(leading.p)}.`;
  return answer(meaning(outcome, 1, confidence, format) + more, apa);
}
