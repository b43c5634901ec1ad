import { capitalize, count, list, plural } from "../../../base/words";
import { answer, type Answer } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import { differenceSentence, sampleName } from "../present/wording";
import { type Pair, type PairwiseOptions, type PairwiseOutcome, usesRange } from "./compute";

const MOST_IN_APA = 6;

const ADJUSTMENTS = {
  holm: "Holm’s adjustment",
  bonferroni: "Bonferroni’s adjustment",
  bh: "the Benjamini-Hochberg adjustment",
  none: "no adjustment",
};

export const pairName = ({ a, b }: Pair): string => `${a} − ${b}`;
export const isAdjusted = ({ method, adjust }: PairwiseOptions): boolean => usesRange(method) || adjust !== "none";
const isSimultaneous = ({ method, adjust }: PairwiseOptions): boolean => usesRange(method) || adjust === "bonferroni";

function clearestFirst(pairs: readonly Pair[]): Pair[] {
  return pairs.toSorted((x, y) => (x.pAdjusted ?? 2) - (y.pAdjusted ?? 2) || (x.p ?? 2) - (y.p ?? 2));
}

/** The pairs to show, and the words that say so where they are not all. */
export function shownPairs({ values: { pairs }, detail }: PairwiseOutcome, most: number): [Pair[], string | undefined] {
  if (pairs.length <= most) return [pairs, undefined];
  return [clearestFirst(pairs).slice(0, most), `Showing the ${most} of ${count(detail.total)} pairs with the smallest p.`];
}

/** "Welch’s t-tests with Holm’s adjustment". */
export function procedureName({ method, adjust }: PairwiseOptions, paired: boolean): string {
  if (usesRange(method)) return method === "tukey" ? "Tukey’s test" : "the Games-Howell test";
  const tests = method === "welch" ? (paired ? "paired t-tests" : "Welch’s t-tests") : paired ? "signed-rank tests" : "Mann-Whitney tests";
  return `${tests} with ${ADJUSTMENTS[adjust]}`;
}

/** How the intervals stand to the adjusted p-values. */
export function intervalNote(options: PairwiseOptions, total: number): string | undefined {
  if (total === 1) return undefined;
  if (isSimultaneous(options)) return "The intervals are widened to hold for all the pairs at once.";
  return `Each interval is for its own pair${isAdjusted(options) ? ", so one may miss 0 when its adjusted p is not significant" : ""}.`;
}

export function pairwiseAnswer({ values, detail }: PairwiseOutcome, options: PairwiseOptions, format: Format): Answer {
  const { selection, total } = detail;
  const { confidence } = options;
  const ranked = clearestFirst(values.pairs);
  // A pair that was tested has an interval.
  const { a, b, estimate, ci, pAdjusted } = ranked[0] as Required<Pair>;
  const reached = ranked[0].confidence;
  const statistic = options.method === "mann-whitney" ? "Typical" : "Mean";
  const measure = { ...selection.measure, label: selection.measure.label || (statistic === "Mean" ? "" : "value") };
  const level = reached === undefined ? confidence : Math.floor(reached * 1000) / 1000;
  const clearest = differenceSentence(
    statistic,
    { ...selection, measure },
    [a, b],
    { estimate, ci, confidence: level, p: pAdjusted },
    format,
  );
  const procedure = procedureName(options, selection.paired);
  const { significant, tested } = values;
  const clear = values.pairs.filter((pair) => (pair.pAdjusted ?? 1) < 1 - confidence);
  const named =
    significant > MOST_IN_APA
      ? ""
      : `: ${list(clear.map((pair) => (options.control === undefined ? pairName(pair) : sampleName(selection, pair.a))))}`;
  const verdict =
    significant === 0
      ? `${tested === 1 ? "That is not" : "None is"} statistically significant${tested > 1 && isAdjusted(options) ? " after adjustment" : ""}, which does not prove that the groups are alike: the intervals say how far apart they could be.`
      : significant === tested
        ? `${tested === 2 ? "Both" : `All ${count(tested)}`} are statistically significant.`
        : `${count(significant)} of the ${count(tested)} ${significant === 1 ? "is" : "are"} statistically significant${named}.`;
  const plain =
    total === 1
      ? clearest + (significant === 0 ? ` ${verdict}` : "")
      : `The clearest of ${count(total)} comparisons: ${clearest[0].toLowerCase()}${clearest.slice(1).replace(/; p(?= [=<] [\d.]+\)\.$)/, isAdjusted(options) ? "; adjusted p" : "$&")} ${verdict}`;

  const found = ranked.slice(0, Math.min(significant, MOST_IN_APA)).map((pair) => {
    const { ci: ends = [pair.estimate, pair.estimate] } = pair;
    const write = format.around(pair.estimate, ends);
    const interval = pair.confidence === undefined ? `${format.apaInterval(confidence, ends, write)}, ` : "";
    return `${sampleName(selection, pair.a)} and ${sampleName(selection, pair.b)} (difference = ${write(pair.estimate)}, ${interval}${format.apaP(pair.pAdjusted ?? 1)})`;
  });
  const rest = significant > found.length ? `, and in ${plural(significant - found.length, "more pair")}` : "";
  const finding =
    significant === 0
      ? `no significant difference (smallest ${format.apaP(pAdjusted)})`
      : `${significant === 1 ? "a significant difference" : "significant differences"} between ${list(found, "and between")}${rest}`;
  return answer(plain, `${capitalize(procedure)} on ${plural(tested, "pair")} of groups found ${finding}.`);
}
