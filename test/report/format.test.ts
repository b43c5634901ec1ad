import fc from "fast-check";
import { expect, test } from "vitest";
import { withUnit } from "../../src/base/words";
import { fixed, Format } from "../../src/report/format";

const format = new Format();

test.each([
  [1234567.8, "1,234,568"],
  [0.09996, "0.100"],
  [-2.0117, "−2.01"],
  [1.234e-7, "1.23e-7"],
  [5e300, "5.00e300"],
  [NaN, "–"],
])("%d is written %s", (value, text) => {
  expect(format.number(value)).toBe(text);
});

test("a rounded negative is never −0", () => {
  expect(fixed(-0.001, 2)).toBe("0.00");
});

test("an estimate shows enough digits for its interval", () => {
  expect(format.estimateCells(10000002.5, [10000002.1, 10000002.9])).toEqual(["10,000,002.50", "10,000,002.10 to 10,000,002.90"]);
  expect(format.estimateCells(-2.01, [-Infinity, -0.404])).toEqual(["−2.01", "at most −0.40"]);
});

test("a p-value is never rounded onto a threshold, or to zero", () => {
  expect([0.0497, 0.05004, 0.023, 1.4e-87, 0].map(format.p)).toEqual(["0.0497", "0.05004", "0.023", "1.4e-87", "< 1e-300"]);
  expect(format.apaP(0.023)).toBe("p = .023");
});

test("units go where they belong", () => {
  expect([withUnit("−5", "$"), withUnit("26", "%"), withUnit("3", "kg")]).toEqual(["−$5", "26%", "3 kg"]);
});

test("any number is written so that it reads back", () => {
  const readsBack = (value) =>
    Math.abs(Number(format.number(value).replaceAll(",", "").replace("−", "-")) - value) <= 0.006 * Math.abs(value);
  fc.assert(
    fc.property(
      fc.double({ min: -1e305, max: 1e305, noNaN: true }).filter((value) => Math.abs(value) > 1e-305),
      readsBack,
    ),
    { seed: 1, numRuns: 2000 },
  );
});
