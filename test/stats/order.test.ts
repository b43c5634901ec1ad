import fc from "fast-check";
import { expect, test } from "vitest";
import { differences, moments } from "../../src/stats/describe";
import { quantileOfSorted, quantiles, sorted } from "../../src/stats/order";
import { histogram } from "../../src/stats/shape";
import { expectClose } from "../support/close";
import { sampler } from "../support/variates";

const lists = fc
  .array(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.double({ min: -1e6, max: 1e6, noNaN: true })), { minLength: 1, maxLength: 60 })
  .map((list) => Float64Array.from(list, (value) => value + 0));

test("a long list sorts as the built-in sort does, whatever its signs and sizes", () => {
  const { normal, integers } = sampler(1);
  for (const values of [normal(5000), integers(5000, 4), normal(9000).map((z) => Math.sign(z) * 10 ** (70 * z))])
    expect(sorted(values)).toEqual(values.slice().sort());
});

test("selection finds the quantiles that sorting does", () => {
  const levels = [0, 0.1, 0.25, 0.5, 0.5, 0.9, 1];
  fc.assert(
    fc.property(lists, (values) => {
      expect(quantiles(values, levels)).toEqual(levels.map((level) => quantileOfSorted(sorted(values), level)));
    }),
    { seed: 1 },
  );
});

test("a histogram counts every value once", () => {
  fc.assert(
    fc.property(lists, (values) => histogram(values).reduce((total, { count }) => total + count, 0) === values.length),
    { seed: 1 },
  );
});

test.each([1e-300, 1, 1e300])("the SD survives a scale of %d", (scale) => {
  expectClose(moments(Float64Array.of(1, 2, 3).map((value) => value * scale)), { mean: 2 * scale, sd: scale }, 1e-14);
});

test("differences that are equal as decimals are equal", () => {
  expect([...differences(Float64Array.of(1.4, 4.4, 3), Float64Array.of(1.1, 4.1, 3.3))]).toEqual([0.3, 0.3, -0.3]);
});
