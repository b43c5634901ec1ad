import type { Format } from "../../../report/format";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { type Datum, labels, rects, rules } from "../../../report/plot/layers";
import { noteOf } from "../../../report/plot/thin";
import type { Interval } from "../../../stats/describe";
import { sortOrder } from "../../../stats/order";
import type { NullDistribution, NullTest } from "../../../stats/resample/null-test";

const BINS = 50;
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

/** Bars in which the extreme values stand under the others. Values on a lattice get bins of a whole number of steps. */
function barsOf(masses: readonly Mass[], [low, high]: Interval): { extreme: Datum[]; other: Datum[] } {
  const step = masses.reduce((least, { at }, index) => (index > 0 ? Math.min(least, at - masses[index - 1].at) : least), Infinity);
  const width = step * Math.ceil((high - low) / BINS / step);
  const start = low - step / 2;
  const bins = Array.from({ length: Math.floor((high - start) / width) + 1 }, (_, bin) => ({ x: start + bin * width, all: 0, extreme: 0 }));
  for (const { at, share, extreme } of masses) {
    const bin = bins[Math.floor((at - start) / width)];
    bin.all += share;
    if (extreme) bin.extreme += share;
  }
  return {
    extreme: bins.filter((bin) => bin.extreme > 0).map(({ x, extreme }) => ({ x, x2: x + width, y: extreme, y2: 0 })),
    other: bins.filter((bin) => bin.all > bin.extreme).map(({ x, all, extreme }) => ({ x, x2: x + width, y: all, y2: extreme })),
  };
}

/** A listed or simulated null distribution, with the observed value, and the part that is the p-value coloured. */
export function nullHistogram(nulls: NullDistribution, test: NullTest, words: { axis: string; each: string }, format: Format): Plot {
  const { observed } = nulls;
  const masses = massesOf(nulls, test);
  const body: Interval = [masses[0]?.at ?? 0, masses.at(-1)?.at ?? 0];
  const reach = body[1] - body[0] || Math.abs(observed);
  const marked = Math.max(body[0] - reach, Math.min(body[1] + reach, observed));
  const spikes = (extreme: boolean): Datum[] =>
    masses.filter((mass) => mass.extreme === extreme).map(({ at, share }) => ({ x: at, y: share, y2: 0 }));
  const few = masses.length <= MOST_SPIKES;
  const marks = few ? { extreme: spikes(true), other: spikes(false) } : barsOf(masses, body);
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
