import type { CurveShape } from "../../stats/curves";

export const MODELS = ["linear", "quadratic", "cubic", "quartic", "quintic", "logarithmic", "exponential", "power"] as const;

export type ModelName = (typeof MODELS)[number];

export const SHAPES: Record<ModelName, CurveShape> = {
  linear: { degree: 1 },
  quadratic: { degree: 2 },
  cubic: { degree: 3 },
  quartic: { degree: 4 },
  quintic: { degree: 5 },
  logarithmic: { degree: 1, logX: true },
  exponential: { degree: 1, logY: true },
  power: { degree: 1, logX: true, logY: true },
};
