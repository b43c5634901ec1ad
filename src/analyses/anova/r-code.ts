import { rColumn, rString, rVector } from "../shared/present/r-code";
import type { TwoWayDetail } from "./compute-two-way";

export function rLines({ selection: { y = "", unit }, factors }: TwoWayDetail, crossed: boolean): (string | false)[] {
  const [a, b] = factors.map(({ name }) => name);
  return [
    unit !== undefined && `d <- aggregate(d[${rString(y)}], d[${rVector([...new Set([a, b, unit])])}], mean)`,
    `y <- ${rColumn(y)}; a <- factor(${rColumn(a)}); b <- factor(${rColumn(b)})`,
    `car::Anova(lm(y ~ a ${crossed ? "*" : "+"} b), type = 2)`,
  ];
}
