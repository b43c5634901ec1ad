import { capitalize, list, withUnit } from "../../base/words";
import { answer, type Answer } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { measureOf } from "../../table/column";
import { atBaseline, changesSign, comparisonOf, interactionOf, labelOf } from "../shared/model/wording";
import { apaShare } from "../shared/present/percents";
import { differenceUnit, directedEvidence, stillAllows } from "../shared/present/wording";
import type { Options } from "./declaration";
import type { RegressionOutcome } from "./values";

/** What one coefficient says, as an association. */
export function meaning({ values, detail: { design, y } }: RegressionOutcome, index: number, confidence: number, format: Format): string {
  const { estimate, ci, p } = values.coefficients[index];
  const term = design.terms[index];
  const { label, unit } = measureOf(y);
  const write = format.around(estimate, ci);
  const direction = (value: number): string => (value < 0 ? "lower" : "higher");
  const size = (value: number): string => write(Math.abs(value));
  const evidence = (text: string): string => (p === undefined ? "" : ` (${text})`);
  const span = directedEvidence({ estimate, ci, confidence, p }, ["lower", "higher"], format);
  const [comparison, interaction] = [comparisonOf(design, term), interactionOf(term)];
  if (comparison)
    return `On average, ${label} is ${withUnit(size(estimate), differenceUnit(unit))} ${direction(estimate)} ${comparison}${evidence(span)}.`;
  if (interaction)
    return `${capitalize(interaction.altered)} is ${size(estimate)} ${direction(estimate)} ${interaction.across}${evidence(span)}.`;
  const plain = evidence(`${format.level(confidence)} ${format.interval(ci, write)}; ${format.pClause(p ?? 1)}`);
  if (term.effect.predictors.length > term.levels.length || term.levels.length > 1)
    return `The coefficient of ${term.name} is ${write(estimate)}${plain}.`;
  const where = design.predictors.map((each) =>
    each === term.effect.predictors[0] ? `${each.name} is ${term.levels[0]}` : atBaseline(each),
  );
  return `Fitted ${label} is ${withUnit(write(estimate), unit)} where ${list(where)}${plain}.`;
}

export function sentence(outcome: RegressionOutcome, { confidence, degree }: Options, format: Format): Answer {
  const { values, detail } = outcome;
  const { design, y, leading } = detail;
  const { estimate, ci, p, term } = values.coefficients[leading];
  const { label } = measureOf(y);
  const share = `accounts for ${format.percent(values.r2)} of the variation in ${label}${design.intercept ? "" : " about zero"}`;
  const crossed = design.terms.findIndex((each) => interactionOf(each) && each.effect.predictors.includes(design.predictors[0]));
  const told = meaning(outcome, leading, confidence, format);
  const text =
    degree > 1
      ? `A polynomial of degree ${degree} in ${labelOf(design.predictors[0])} ${share}. ${told}${stillAllows(ci, 0, "a lower degree")}`
      : crossed >= 0
        ? `${told} ${meaning(outcome, crossed, confidence, format)} The model ${share}.`
        : `${told}${p === undefined ? "" : stillAllows(ci, 0, "no association")} The model ${share}.`;
  const absurd = values.predictions?.find(({ extrapolated, fit }) => extrapolated && changesSign(y, fit));
  const warning = absurd ? ` Outside the data, it predicts a ${absurd.fit < 0 ? "negative" : "positive"} ${label}.` : "";
  const write = format.around(estimate, ci);
  const overall = values.p === undefined ? "" : `, F(${values.df.join(", ")}) = ${fixed(values.f, 2)}, ${format.apaP(values.p)}`;
  const apa =
    `In a ${degree > 1 ? "polynomial" : "linear"} regression of ${y.name} on ${list(design.predictors.map(({ name }) => name))}, R² = ${apaShare(values.r2)}${overall}; ` +
    `for ${term}, b = ${write(estimate)}, ${format.apaInterval(confidence, ci, write)}${p === undefined ? "" : `, ${format.apaP(p)}`}.`;
  return answer(text + warning, apa);
}
