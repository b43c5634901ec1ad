import { count } from "../../../base/words";
import { table, type TableBlock } from "../../../report/blocks";
import type { Headline } from "../../../report/card";
import { fixed, type Format } from "../../../report/format";
import { fTest, type FTest, type Source } from "../../../stats/anova";
import type { Interval, Moments } from "../../../stats/describe";
import { etaSquaredInterval } from "../../../stats/variance-share";
import { apaShare, percentCells, strengthEvidence, usableInterval } from "../present/percents";

export interface Term {
  term: string;
  df: number;
  ss: number;
  statistic: number;
  p: number;
  /** Partial: the term's share of itself and the residual together. */
  etaSquared: number;
  etaSquaredCi: Interval;
}

export interface AnovaTable {
  n: number;
  terms: Term[];
  residualDf: number;
  residualSs: number;
}

/** A group in the public values. One value has no SD. */
export type Described = Omit<Moments, "sd"> & { sd?: number };

export function described({ n, mean, sd }: Moments): Described {
  return { n, mean, sd: n > 1 ? sd : undefined };
}

/** With `epsilon`, the interval of η² rests on the corrected degrees of freedom. */
export function anovaTable(n: number, sources: [string, Source][], residual: Source, confidence: number, epsilon: number = 1): AnovaTable {
  const terms = sources.map(([term, source]): Term => {
    const { statistic, p } = fTest(source, residual);
    const etaSquared = 1 / (1 + (residual.norm / source.norm) ** 2);
    const etaSquaredCi = etaSquaredInterval(fTest(source, residual, epsilon), confidence);
    return { term, df: source.df, ss: source.norm ** 2, statistic, p, etaSquared, etaSquaredCi };
  });
  return { n, terms, residualDf: residual.df, residualSs: residual.norm ** 2 };
}

export function termHeadline({ etaSquared, etaSquaredCi }: Term, label: string, n: number, p: number): Headline {
  return { label, n, estimate: etaSquared, ci: usableInterval(etaSquaredCi), reference: 0, p };
}

/** "4.6% (95% CI 0.0% to 12.1%; p = 0.154)", with `of` after the first number. */
export function sharePhrase(
  { etaSquared, etaSquaredCi }: Term,
  pClause: string,
  confidence: number,
  format: Format,
  of: string = "",
): string {
  const [share, interval] = percentCells(etaSquared, etaSquaredCi, format);
  return `${share}${of} (${strengthEvidence(etaSquared, etaSquaredCi, `${format.level(confidence)} ${interval}`, pClause)})`;
}

export function apaTest({ statistic, df, p }: FTest, term: Term, symbol: string, confidence: number, format: Format): string {
  return (
    `F(${df.map(format.df).join(", ")}) = ${fixed(statistic, 2)}, ${format.apaP(p)}, ` +
    `${symbol} = ${apaShare(term.etaSquared)}` +
    (usableInterval(term.etaSquaredCi) ? `, ${format.apaInterval(confidence, term.etaSquaredCi, apaShare)}` : "")
  );
}

export function sourcesTable({ terms, residualDf, residualSs }: AnovaTable, symbol: string, format: Format, note?: string): TableBlock {
  const squares = (ss: number, df: number): string[] => [format.number(ss), count(df), format.number(ss / df)];
  const rows = terms.map(({ term, ss, df, statistic, p, etaSquared }) => [
    term,
    ...squares(ss, df),
    fixed(statistic, format.digits - 1),
    format.p(p),
    fixed(etaSquared, format.digits),
  ]);
  return table(["Source", "SS", "df", "MS", "F", "p", symbol], [...rows, ["Residual", ...squares(residualSs, residualDf), "", "", ""]], {
    note,
  });
}
