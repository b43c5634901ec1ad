import type { Format } from "../../../report/format";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { type Datum, labels, rects, rules } from "../../../report/plot/layers";
import { noteOf } from "../../../report/plot/thin";
import type { Interval } from "../../../stats/describe";
import { sortOrder } from "../../../stats/order";
import { latticeBins } from "../../../stats/resample/bins";
import type { NullDistribution, NullTest } from "../../../stats/resample/null-test";

/** A statistic with no more values than this gets a spike for each, since bins would hold uneven numbers of them. */
const MOST_SPIKES = 120;
/** The share at each end that may fall outside the plot. */
const TAIL = 0.0005;

interface Mass {
  at: number;
  share: number;
  extreme: boolean;
}

/** The different values in the body of the distribution, ascending, with their shares. */
function massesOf({ values, chances }: NullDistribution, { isExtreme }: NullTest): Mass[] {
  const masses: Mass[] = [];
  let passed = 0;
  for (const index of sortOrder(values)) {
    const [at, share, last] = [values[index], chances?.[index] ?? 1 / values.length, masses.at(-1)];
    passed += share;
    if (!Number.isFinite(at) || passed < TAIL || passed - share > 1 - TAIL) continue;
    if (last && at - last.at <= 1e-9 * Math.abs(masses[0].at)) last.share += share;
    else masses.push({ at, share, extreme: isExtreme(at) });
  }
  return masses;
}

/** Leaves out a tail so long that it would squeeze the rest into a few bars, as of t on skewed data. */
function withoutLongTails(masses: readonly Mass[]): Mass[] {
  let passed = 0;
  const middle = masses.filter(({ share }) => (passed += share) > 0.1 && passed - share < 0.9);
  const reach = 3 * (middle[middle.length - 1]?.at - middle[0]?.at) || Infinity;
  return masses.filter(({ at }) => !(at < middle[0]?.at - reach || at > middle[middle.length - 1]?.at + reach));
}

/** Bars in which the extreme values stand under the others. */
function barsOf(masses: readonly Mass[]): { extreme: Datum[]; other: Datum[] } {
  const values = masses.map(({ at }) => at);
  const [extreme, other] = [true, false].map((wanted) => latticeBins(values, (i) => (masses[i].extreme === wanted ? masses[i].share : 0)));
  return {
    extreme: extreme.flatMap(({ low, high, count }) => (count > 0 ? { x: low, x2: high, y: count, y2: 0 } : [])),
    other: other.flatMap(({ low, high, count }, bin) =>
      count > 0 ? { x: low, x2: high, y: extreme[bin].count + count, y2: extreme[bin].count } : [],
    ),
  };
}

/** A listed or simulated null distribution, with the observed value, and the part that is the p-value coloured. */
export function nullHistogram(nulls: NullDistribution, test: NullTest, words: { axis: string; each: string }, format: Format): Plot {
  const { observed } = nulls;
  const masses = withoutLongTails(massesOf(nulls, test));
  const hidden = masses.reduce((rest, { share }) => rest - share, 1);
  const body: Interval = [masses[0]?.at ?? 0, masses.at(-1)?.at ?? 0];
  const reach = body[1] - body[0] || Math.abs(observed);
  const marked = Math.max(body[0] - reach, Math.min(body[1] + reach, observed));
  const spikes = (extreme: boolean): Datum[] =>
    masses.filter((mass) => mass.extreme === extreme).map(({ at, share }) => ({ x: at, y: share, y2: 0 }));
  const few = masses.length <= MOST_SPIKES;
  const marks = few ? { extreme: spikes(true), other: spikes(false) } : barsOf(masses);
  const top = 1.18 * Math.max(0.01, ...[...marks.extreme, ...marks.other].map(({ y = 0 }) => y));
  const domain = paddedDomain([...body, marked]);
  const draw = (data: Datum[], tone: "accent" | "muted"): ReturnType<typeof rects> => ({
    ...(few ? rules(data, { tone, size: masses.length > 40 ? 2 : 5 }) : rects(data, { tone, opacity: tone === "muted" ? 0.55 : 0.9 })),
    tips: true,
  });
  const text = `Observed ${format.number(observed)}${marked === observed ? "" : ", off the scale"}`;
  const right = marked > (domain[0] + domain[1]) / 2;
  return chart(
    {
      alt: `${words.axis} under the null hypothesis, with the observed ${format.number(observed)} marked.`,
      note: noteOf(
        `Each of the ${words.each} gives one value.`,
        marks.extreme.length > 0
          ? `The coloured ones are at least as extreme as the data, and their share is the p-value: ${format.pClause(test.p)}.`
          : `${test.extremes === 0 ? "None is" : "Too few to see are"} as extreme as the data: ${format.pClause(test.p)}.`,
        hidden > 4 * TAIL && `${format.percent(hidden)} are off the scale.`,
      ),
      x: { title: words.axis, domain },
      y: { title: `Share of ${words.each}`, domain: [0, top], percent: true },
      height: 210,
    },
    [
      draw(marks.other, "muted"),
      rules([{ x: marked }], { size: 1.5, dashed: true }),
      draw(marks.extreme, "accent"),
      labels([{ x: marked, text }], { align: right ? "right" : "left", dx: right ? -5 : 5 }),
    ],
  );
}
