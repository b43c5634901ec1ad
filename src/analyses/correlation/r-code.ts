import type { RCode } from "../../report/blocks";
import { rCall, rCode, rColumn, rString, rTestArguments, rVector } from "../shared/present/r-code";
import type { CorrelationOutcome } from "./compute";
import type { Options } from "./declaration";

export function inR({ detail: { columns, unit, empty } }: CorrelationOutcome, options: Options): RCode {
  const { method } = options;
  const names = columns.map(({ name }) => name);
  const ranks = method !== "pearson";
  const test = (x: string, y: string): string =>
    rCall("cor.test", x, y, ranks && `method = "${method}", exact = FALSE`, ...rTestArguments(options));
  const testOfPair = test("d[[p[1]]]", "d[[p[2]]]");
  const matrix = [
    `pairs <- combn(${rVector(names)}, 2, simplify = FALSE)`,
    empty.length > 0 && "pairs <- Filter(function(p) { v <- na.omit(d[p]); nrow(v) > 2 && all(sapply(v, sd) > 0) }, pairs)",
    `tests <- do.call(rbind, lapply(pairs, function(p) with(${testOfPair}, data.frame(a = p[1], b = p[2], estimate = unname(estimate), p = p.value))))`,
    'cbind(tests, holm = p.adjust(tests$p, "holm"))',
  ];
  return rCode(
    () => [
      ...columns.map(({ name, type }) => type === "date" && `${rColumn(name)} <- as.numeric(${rColumn(name)})`),
      unit !== undefined && `d <- aggregate(d[${rVector(names)}], d[${rString(unit)}], mean, na.rm = TRUE)`,
      ...(names.length > 2 ? matrix : [test(rColumn(names[0]), rColumn(names[1]))]),
    ],
    ranks ? "R gives no interval for a rank correlation." : undefined,
  );
}
