import { describe, expect, test } from "vitest";
import { studentT } from "../../src/stats/distributions/t";
import { leastSquares, withRows } from "../../src/stats/least-squares";
import { additive, polynomial } from "../../src/stats/linear/basis";
import { norm, plainDot } from "../../src/stats/linear/double-double";
import { logistic, probabilityOf } from "../../src/stats/logistic";
import { fitNonlinear } from "../../src/stats/nonlinear/fit";
import { lackOfFit } from "../../src/stats/nonlinear/lack-of-fit";
import { doseResponse, michaelisMenten } from "../../src/stats/nonlinear/standard-curves";
import { curvatureOf } from "../../src/stats/regression-diagnostics";
import { differentiable } from "../../src/table/formula/derivatives";
import { parseFormula } from "../../src/table/formula/syntax";
import hard from "../reference/least-squares.json";
import { expectClose, expectRate } from "../support/close";
import { cores } from "../support/run";
import { sampler } from "../support/variates";

const estimates = (linears) => linears.map(({ estimate }) => estimate);
const curveOf = (text, names) => differentiable(parseFormula(text), names, { names: ["x"], values: Float64Array.of(1) }, () => "");

describe("least squares", () => {
  test.each(hard)("keeps 13 digits on $name", ({ columns, degree, y, coefficients, errors }) => {
    const variables = columns.map((values) => Float64Array.from(values));
    const fit = leastSquares(degree > 1 ? polynomial(variables[0], degree) : additive(variables, true), Float64Array.from(y));
    expectClose(estimates(fit.coefficients), coefficients, 1e-13);
    const sigma = fit.residualNorm / Math.sqrt(y.length - coefficients.length);
    expectClose(
      fit.coefficients.map(({ direction }) => sigma * norm(direction)),
      errors,
      1e-12,
    );
  });

  test.each([1, 2, 3, 4, 7])("leverages are the variances of the fitted values, with %i variables and any category", (count) => {
    const { normal, integers } = sampler(count);
    const variables = Array.from({ length: count }, () => normal(700));
    for (const levels of [0, 1, 3, 40]) {
      const model = additive(variables, true);
      const slots = Int32Array.from(integers(700, levels + 1), (level) => level - 1);
      if (levels > 0) model.effects.splice(2, 0, { factors: [], indicators: { slots, count: levels } });
      const fit = leastSquares(model, normal(700));
      for (const variable of variables) expect(Math.abs(plainDot(variable, fit.residuals))).toBeLessThan(1e-10);
      for (const row of [0, 511, 512, 699]) {
        const point = {
          values: variables.map((values) => values[row]),
          slots: model.effects.map(({ indicators }) => indicators?.slots[row] ?? 0),
        };
        expectClose(fit.leverages[row], norm(fit.at(point).direction) ** 2);
      }
    }
  });

  test("the test for a bend holds its level", () => {
    const { normal } = sampler(1);
    const ps = Array.from({ length: 600 }, () => curvatureOf(leastSquares(additive([normal(15)], true), normal(15))).p);
    expectRate(ps.filter((p) => p < 0.05).length, ps.length, 0.05);
  });
});

describe("nonlinear least squares", () => {
  test("derivatives of formulas match differences", () => {
    const curve = curveOf("-a / (b + x)^a + sqrt(b * x) * exp(-a * x) - log(a * a + x) * sin(b) + if(x > 1, a, b)", ["a", "b"]);
    const x = Float64Array.from({ length: 600 }, (_, row) => 0.1 + row / 200);
    const [values, up, down, ...gradient] = Array.from({ length: 5 }, () => new Float64Array(600));
    curve([0.7, 1.3], x, values, gradient);
    [0.7, 1.3].forEach((value, index, at) => {
      curve(at.with(index, value + 1e-6), x, up);
      curve(at.with(index, value - 1e-6), x, down);
      expect(norm(gradient[index].map((slope, row) => slope - (up[row] - down[row]) / 2e-6))).toBeLessThan(1e-7);
    });
  });

  test("a start from which the rate would leap out of sight still converges", async () => {
    const x = Float64Array.of(1, 2, 3, 5, 7, 10);
    const y = x.map((value) => 200 * (1 - Math.exp(-0.5 * value)));
    const fit = await fitNonlinear(curveOf("a * (1 - exp(-b * x))", ["a", "b"]), { x, y }, [1, 1], cores);
    expectClose(estimates(fit.parameters), [200, 0.5]);
  });

  test("intervals cover, and the test of lack of fit holds its level", async () => {
    const { normal } = sampler(6);
    const x = Float64Array.from({ length: 24 }, (_, row) => 0.03 * 2 ** Math.floor(row / 2));
    const reach = studentT(20).upperQuantile(0.025);
    let [covered, rejected] = [0, 0];
    for (let trial = 0; trial < 400; trial++) {
      const points = { x, y: normal(24, 0, 5).map((noise, row) => 100 / (1 + 1 / x[row]) + noise) };
      const { curve, start } = doseResponse(points);
      const { parameters, tangent, residualNorm } = await fitNonlinear(curve, points, start, cores);
      covered += Number(Math.abs(parameters[2].estimate) < (reach * norm(parameters[2].direction) * residualNorm) / Math.sqrt(20));
      rejected += Number(lackOfFit(withRows(tangent), x).p < 0.05);
    }
    expectRate(covered, 400, 0.95);
    expectRate(rejected, 400, 0.05);
  });

  test("on many rows the answer is that of them all, not of the pilot", async () => {
    const { normal, exponential } = sampler(7);
    const x = exponential(20_000);
    const points = { x, y: normal(20_000).map((noise, row) => (4 * x[row]) / (0.5 + x[row]) + noise) };
    const { curve, start } = michaelisMenten(points);
    const { tangent } = await fitNonlinear(curve, points, start, cores);
    for (const step of estimates(tangent.coefficients)) expect(Math.abs(step)).toBeLessThan(1e-7);
  });
});

describe("logistic regression", () => {
  const draw = (random, x) => x.map((value) => Number(random.uniform() < probabilityOf(value - 0.5)));

  test("intervals cover", async () => {
    const { normal, random } = sampler(3);
    let covered = 0;
    for (let trial = 0; trial < 400; trial++) {
      const x = normal(150);
      const [, { estimate, direction }] = (await logistic(additive([x], true), draw(random, x), cores)).coefficients;
      covered += Number(Math.abs(estimate - 1) < 1.96 * norm(direction));
    }
    expectRate(covered, 400, 0.95);
  });

  test("on many rows the score is zero over them all, and a rare level can still separate", async () => {
    const { normal, random } = sampler(4);
    const x = normal(60_000);
    const y = draw(random, x);
    const { logOdds } = await logistic(additive([x], true), y, cores);
    expect(
      Math.abs(
        plainDot(
          x,
          y.map((hit, row) => hit - probabilityOf(logOdds[row])),
        ),
      ),
    ).toBeLessThan(1e-7);
    const rare = y.map((hit, row) => (row < 9 ? hit : 0));
    expect(await logistic(additive([x, rare], true), y, cores)).toHaveProperty("separating");
  });
});
