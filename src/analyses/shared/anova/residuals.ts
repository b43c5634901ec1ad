import { type Draft, fold, plot } from "../../../report/blocks";
import { qqPlot } from "../plots/distribution";
import type { Sample } from "../select/samples";

/** Each sample's values less its own centre. */
export function residualsAbout(samples: readonly Sample[], centres: readonly number[]): Float64Array[] {
  return samples.map(({ values }, index) => {
    const residuals = new Float64Array(values.length);
    for (let i = 0; i < values.length; i++) residuals[i] = values[i] - centres[index];
    return residuals;
  });
}

/** A Q-Q plot of all the samples' residuals together. */
export function residualsFold(samples: readonly Sample[], residualsOf: () => Float64Array[]): Draft {
  const pooled = (): Omit<Sample, "name"> => {
    const size = samples.reduce((total, { values }) => total + values.length, 0);
    const all = { values: new Float64Array(size), places: new Int32Array(size) };
    let at = 0;
    residualsOf().forEach((residuals, index) => {
      all.values.set(residuals, at);
      all.places.set(samples[index].places, at);
      at += residuals.length;
    });
    return all;
  };
  return fold("residuals", "Residuals", () => [plot("qq", () => qqPlot(pooled(), "Residual"))]);
}
