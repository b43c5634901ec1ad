import { count, list, plural, withUnit } from "../../../base/words";
import { caution, type Caution } from "../../../report/blocks";
import { Format } from "../../../report/format";
import { type Column, measureOf, type NumberColumn } from "../../../table/column";
import { formatDate } from "../../../table/read/date";
import type { Label } from "../options/common";
import { differenceUnit } from "../present/wording";
import { type Design, powerName, type Term } from "./design";
import { type Predictor, rangeOf } from "./predictors";

const ROWS_PER_PARAMETER = 10;
/** With many rows any departure is significant, so it must also take up this share of the residual variation. */
export const NOTICEABLE = 0.01;
const MOST_IN_EQUATION = 12;
export const MOST_TERMS_LISTED = 100;

export const labelOf = ({ column }: { column: Column }): string => measureOf(column).label;

/** "for each 1 kg more Mass", or "where arm is drug than where it is placebo". */
function stepPhrase(predictor: Predictor, level: string | undefined): string {
  if (predictor.levels) return `where ${predictor.name} is ${level} than where it is ${predictor.levels[0]}`;
  const { label, unit } = measureOf(predictor.column);
  if (predictor.column.type === "date") return `for each day later in ${label}`;
  return unit
    ? `for each ${withUnit("1", differenceUnit(unit)).replace(/points$/, "point")} more ${label}`
    : `for each increase of 1 in ${label}`;
}

/** "arm is placebo", or "age is 0". */
export function atBaseline(predictor: Predictor): string {
  return `${labelOf(predictor)} is ${predictor.levels?.[0] ?? (predictor.column.type === "date" ? formatDate(0) : 0)}`;
}

/** The comparison that a lone predictor's coefficient makes, with what it holds fixed. Nothing for any other kind of term. */
export function comparisonOf({ predictors, effects }: Design, { effect, levels }: Term): string | undefined {
  const [predictor] = effect.predictors;
  const partners = effects.flatMap((other) =>
    other.predictors.length > 1 && other.predictors.includes(predictor) ? [other.predictors] : [],
  );
  if (effect.predictors.length !== 1 || effect.codings[0]?.from === 0 || partners.some(([a, b]) => a === b)) return undefined;
  const pinned = partners.flat().filter((other) => other !== predictor);
  const others = predictors.filter((other) => other !== predictor && !pinned.includes(other)).map(labelOf);
  return (
    stepPhrase(predictor, levels[0]) +
    (pinned.length > 0 ? `, when ${list(pinned.map(atBaseline))}` : "") +
    (others.length > 0 ? `, with ${list(others)} held fixed` : "")
  );
}

/** For an interaction: the comparison that it alters, and across what. */
export function interactionOf({ effect: { predictors, codings }, levels }: Term): { altered: string; across: string } | undefined {
  if (predictors.length !== 2 || predictors[0] === predictors[1] || codings.some(({ from }) => from === 0)) return undefined;
  const levelOf = (predictor: Predictor): string => levels[codings.findIndex(({ category }) => category === predictor)];
  const [first, second] = predictors[0].levels && !predictors[1].levels ? predictors.toReversed() : predictors;
  return {
    altered: first.levels ? `the contrast of ${levelOf(first)} with ${first.levels[0]} in ${first.name}` : `the slope on ${labelOf(first)}`,
    across: stepPhrase(second, levelOf(second)),
  };
}

/** A column as an equation names it. */
export function variableName({ name, type }: Column, since?: number): string {
  return type === "date" ? `(${name} in days since ${since === undefined ? 1970 : formatDate(since)})` : name;
}

export interface Part {
  /** Empty for the constant. */
  name: string;
  estimate: number;
  /** The greatest size of what the estimate multiplies, over the spread of the sum. */
  gain: number;
}

/** People calculate with an equation, so it has one more digit than elsewhere, and more where large terms cancel. */
export function equationNumber({ estimate, gain = 0 }: { estimate: number; gain?: number }, format: Format): string {
  const extra = Math.max(0, Math.floor(Math.log10(Math.abs(estimate) * gain))) || 0;
  return new Format(Math.min(16, format.digits + 1 + extra)).number(estimate);
}

/** "1.2 − 0.3 × a". */
export function sumText(parts: readonly Part[], format: Format): string {
  const shown = parts.slice(0, MOST_IN_EQUATION).map((part, index) => {
    const number = equationNumber(part, format);
    const signed = index === 0 ? number : part.estimate < 0 ? number.replace("−", "− ") : `+ ${number}`;
    return part.name === "" ? signed : `${signed} × ${part.name}`;
  });
  return shown.join(" ") + (parts.length > shown.length ? " + …" : "");
}

export function greatestSize(column: NumberColumn): number {
  return Math.max(...rangeOf(column).map(Math.abs));
}

export function widthOf(column: NumberColumn): number {
  return rangeOf(column)[1] - rangeOf(column)[0];
}

/** The right-hand side of a design's equation, for an outcome that varies by about `spread`. */
export function linearText({ terms }: Design, coefficients: readonly { estimate: number }[], spread: number, format: Format): string {
  const sizeOf = ({ effect }: Term): number =>
    effect.predictors.reduce((size, each) => (each.levels ? size : size * greatestSize(each.column)), 1);
  const nameOf = ({ effect: { predictors, codings }, levels }: Term): string =>
    [...new Set(predictors)]
      .map((predictor) =>
        predictor.levels
          ? `[${predictor.name} is ${levels[codings.findIndex(({ category }) => category === predictor)]}]`
          : powerName(variableName(predictor.column), predictors.filter((other) => other === predictor).length),
      )
      .join(" × ");
  return sumText(
    terms.map((term, index) => ({ name: nameOf(term), estimate: coefficients[index].estimate, gain: sizeOf(term) / spread })),
    format,
  );
}

export function termsNote({ effects, terms }: Design): string | false {
  const compared = new Set(effects.flatMap(({ codings }) => codings.filter(({ from }) => from === 1).map(({ category }) => category)));
  const notes = [
    compared.size > 0 && `Reference levels: ${[...compared].map(atBaseline).join("; ")}.`,
    terms.length > MOST_TERMS_LISTED &&
      `Showing the first ${MOST_TERMS_LISTED} of ${count(terms.length)} terms. The JSON output has them all.`,
  ];
  return notes.some(Boolean) && notes.filter(Boolean).join(" ");
}

/** "age = 30, arm = drug (extrapolated)". */
export function pointText(at: Record<string, Label>, extrapolated: boolean): string {
  const where = Object.entries(at).map(([name, value]) => `${name} = ${value}`);
  return where.join(", ") + (extrapolated ? " (extrapolated)" : "");
}

/** One of a column's values, as it would be typed. */
export function valueText({ type }: NumberColumn, value: number, format: Format): string {
  return type === "date" ? formatDate(value) : format.exact(Number(value.toPrecision(12)));
}

/** "Mass from 0.1 to 1 kg". */
export function rangeText(column: NumberColumn, format: Format): string {
  const [low, high] = rangeOf(column).map((end) => valueText(column, end, format));
  const { label, unit } = measureOf(column);
  return `${label} from ${low} to ${withUnit(high, unit)}`;
}

/** Whether a prediction has a sign that no observed value has. */
export function changesSign(y: NumberColumn, predicted: number): boolean {
  const [low, high] = rangeOf(y);
  return (low >= 0 && predicted < 0) || (high <= 0 && predicted > 0);
}

export function extrapolationCaution(predictions: readonly { extrapolated: boolean }[] = []): Caution | false {
  return (
    predictions.some(({ extrapolated }) => extrapolated) &&
    caution(
      "A prediction lies outside the range of the data. Its interval assumes that the relation carries on unchanged, which the data cannot show.",
    )
  );
}

export function fewRowsCaution(n: number, parameters: number, which: string = ""): Caution | false {
  return (
    n < ROWS_PER_PARAMETER * parameters &&
    caution(
      `There ${n === 1 ? "is" : "are"} only ${plural(n, "row")}${which} for ${plural(parameters, "parameter")}. With fewer than ten for each, the estimates may be unstable.`,
    )
  );
}
