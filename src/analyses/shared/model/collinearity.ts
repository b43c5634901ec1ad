import { Problem, type Remedy } from "../../../base/problem";
import { quote, quoteList } from "../../../base/words";
import type { Collinearity } from "../../../stats/linear/factorization";
import type { Design, DesignEffect } from "./design";

/** The one-click way to take an effect out of the model, if something would be left. */
export function removal({ effects }: Design, { predictors: gone, name }: DesignEffect): Remedy[] {
  const namesOf = (chosen: DesignEffect[]): string[][] => chosen.map(({ predictors }) => predictors.map((predictor) => predictor.name));
  if (gone.length > 1 && gone[0] === gone[1])
    return [{ label: `Lower the degree to ${gone.length - 1}`, set: { degree: gone.length - 1 } }];
  const kept = effects.filter(({ predictors }) => !gone.every((predictor) => predictors.includes(predictor)));
  const x = namesOf(kept.filter(({ predictors }) => predictors.length === 1)).flat();
  const pairs = namesOf(kept.filter(({ predictors: [a, b] }) => b && a !== b));
  const stale = gone.length === 1 && { predict: null, ...(gone[0].levels && { reference: null }) };
  return x.length > 0 ? [{ label: `Remove ${name}`, set: { x, interactions: pairs.length > 0 ? pairs : null, ...stale } }] : [];
}

export function collinearityProblem(design: Design, { redundant, of }: Collinearity): Problem {
  const { name, effect } = design.terms[redundant];
  const [first, second] = effect.predictors;
  const others = of.map((index) => design.terms[index]).filter((term) => term.effect.predictors.length > 0);
  const remedies = removal(design, effect);
  const [code, message] =
    first === second && (others.length > 0 || design.intercept)
      ? [
          "collinear",
          `${quote(first.name)} has too few different values, or they are too bunched, for a polynomial of degree ${effect.predictors.length}. Lower the degree.`,
        ]
      : others.length > 0
        ? [
            "collinear",
            `${quote(name)} can be worked out exactly from ${quoteList(others.map((term) => term.name))}, so their effects cannot be told apart. Remove one of them.`,
          ]
        : effect.codings.length === 2
          ? [
              "collinear",
              `No row has the combination ${quote(name)}, so its effect cannot be estimated. Remove the interaction, or merge some levels.`,
            ]
          : ["constant", `${quote(name)} is the same in every row used, so it explains nothing. Choose another predictor.`];
  return new Problem(code, message, { remedies });
}
