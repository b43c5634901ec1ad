import { count } from "../../../base/words";
import { fixed, type Format } from "../../../report/format";
import { chart, type Plot } from "../../../report/plot/chart";
import { labels, points, rects, rules } from "../../../report/plot/layers";
import { noteOf } from "../../../report/plot/thin";
import { marginsOf, totalOf } from "../../../stats/chi-square";
import { wilsonInterval } from "../../../stats/proportions";
import { largestGroups } from "../present/tables";
import type { ContingencyOutcome } from "./compute";

/** The palette has this many colours. */
const MOST_COLOURS = 8;
const MOST_ROWS = 24;
const MOST_HEAT_COLUMNS = 12;

/** The indices of the residuals furthest from 0, and the words that say so where they are not all. */
export function mostUnusual(residuals: readonly number[], most: number, what: string): [number[], string | undefined] {
  const [shown, cut] = largestGroups(residuals.map(Math.abs), most);
  return [shown, cut && `Showing the ${most} most unusual of ${count(residuals.length)} ${what}.`];
}

/** Each group's outcomes as one stacked bar. */
export function sharesPlot({ values, detail: { crosstab } }: ContingencyOutcome, format: Format): Plot {
  const { observed, groups, outcomes } = values;
  const { rows, columns } = marginsOf(observed);
  const [shown, cut] = largestGroups(rows, MOST_ROWS);
  const [kept] = largestGroups(columns, outcomes.length > MOST_COLOURS ? MOST_COLOURS - 1 : MOST_COLOURS);
  const rest = outcomes.length - kept.length;
  const names = [...kept.map((j) => outcomes[j]), ...(rest > 0 ? [`${count(rest)} others`] : [])];
  const bars = shown.flatMap((i, y) => {
    const cells = kept.map((j) => observed[i][j]);
    let passed = 0;
    return [...cells, rows[i] - totalOf(cells)].flatMap((cases, at) => {
      if (cases === 0) return [];
      const tip = `${groups[i]}, ${names[at]}: ${count(cases)} of ${count(rows[i])} (${format.percent(cases / rows[i])})`;
      return { x: passed / rows[i], x2: (passed += cases) / rows[i], y: y - 0.38, y2: y + 0.38, series: names[at], tip };
    });
  });
  const written = bars
    .filter(({ x, x2 }) => x2 - x >= 0.12)
    .map(({ x, x2, y }) => ({ x: (x + x2) / 2, y: y + 0.38, text: format.percent(x2 - x, 0) }));
  return chart(
    {
      alt: `The share of each outcome in each group. ${bars
        .slice(0, 12)
        .map(({ tip }) => tip)
        .join("; ")}.`,
      note: cut,
      x: { title: "Share of the group", domain: [0, 1], percent: true },
      y: { title: crosstab.by ?? "", categories: shown.map((i) => groups[i]) },
      series: { names, legend: crosstab.y ?? true },
    },
    [rects(bars, { opacity: 1 }), labels(written, { tone: "paper" })],
  );
}

/** Each outcome's share with its interval, against the share expected. */
export function fitPlot({ values, detail: { crosstab } }: ContingencyOutcome, confidence: number, format: Format): Plot {
  const { n, outcomes, observed, expected, residuals } = values;
  const [shown, cut] = mostUnusual(residuals[0], MOST_ROWS, "outcomes");
  const rows = shown.map((j, y) => {
    const [share, wanted] = [observed[0][j] / n, expected[0][j] / n];
    const tip = `${outcomes[j]}: ${format.percent(share)}, against ${format.percent(wanted)} expected`;
    return { y, share, wanted, tip, ci: wilsonInterval({ successes: observed[0][j], trials: n }, confidence) };
  });
  return chart(
    {
      alt: `Observed and expected shares. ${rows
        .slice(0, 12)
        .map(({ tip }) => tip)
        .join("; ")}.`,
      note: noteOf(`Dots are the observed shares with their ${format.level(confidence)}s, and upright lines the expected ones.`, cut),
      x: {
        title: "Share",
        percent: true,
        domain: [0, Math.min(1.01, 1.05 * Math.max(...rows.flatMap(({ ci, wanted }) => [ci[1], wanted])))],
      },
      y: { title: crosstab.y ?? "", categories: shown.map((j) => outcomes[j]) },
    },
    [
      rules(
        rows.map(({ y, ci, tip }) => ({ y, x: ci[0], x2: ci[1], tip })),
        { tone: "data", size: 2.5 },
      ),
      rules(
        rows.map(({ y, wanted, tip }) => ({ x: wanted, y: y - 0.38, y2: y + 0.38, tip })),
        { tone: "accent", size: 2 },
      ),
      points(
        rows.map(({ y, share, tip }) => ({ x: share, y, tip })),
        { size: 64, opacity: 1 },
      ),
    ],
  );
}

export function residualsPlot({ values, detail: { crosstab } }: ContingencyOutcome, format: Format): Plot {
  const { groups, outcomes, observed, expected, residuals } = values;
  const furthest = (line: readonly number[]): number => line.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const [rows, rowsCut] = mostUnusual(residuals.map(furthest), MOST_ROWS, "groups");
  const [columns, columnsCut] = mostUnusual(
    outcomes.map((_, j) => furthest(rows.map((i) => residuals[i][j]))),
    MOST_HEAT_COLUMNS,
    "outcomes",
  );
  const cells = rows.flatMap((i, y) =>
    columns.map((j, x) => ({
      x,
      y,
      shade: residuals[i][j],
      tip: `${groups[i]}, ${outcomes[j]}: ${count(observed[i][j])} observed, ${format.number(expected[i][j])} expected`,
    })),
  );
  const reach = Math.max(4, Math.ceil(furthest(cells.map(({ shade }) => shade))));
  return chart(
    {
      title: "Where the counts depart from independence",
      alt: "A heat map of each cell’s adjusted residual.",
      note: noteOf(
        "Each cell is its count less the expected one, in standard errors. Chance alone takes about 1 in 20 beyond ±2.",
        rowsCut,
        columnsCut,
      ),
      x: { title: crosstab.y ?? "", categories: columns.map((j) => outcomes[j]) },
      y: { title: crosstab.by ?? "", categories: rows.map((i) => groups[i]) },
      shade: { title: "Residual", reach },
    },
    [
      rects(
        cells.map(({ x, y, ...rest }) => ({ x: x - 0.5, x2: x + 0.5, y: y - 0.5, y2: y + 0.5, ...rest })),
        { opacity: 0.65 },
      ),
      labels(cells.map(({ x, y, shade, tip }) => ({ x, y, tip, text: fixed(shade, Number(Math.abs(shade) < 10)) }))),
    ],
  );
}
