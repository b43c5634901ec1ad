import { Problem } from "../../base/problem";
import { quote, quoteList } from "../../base/words";
import type { Options } from "./declaration";
import { T_TESTS, type Test } from "./form";

/** What is to be found, and the effect, where it is given, in standard form. */
export interface Question {
  find: "n" | "effect" | "power";
  effect?: number;
}

/** Cohen's d or f beyond this is a slip of the hand. */
const LARGEST_EFFECT = 1000;

const ONLY_FOR: [keyof Options, readonly Test[]][] = [
  ["groupCount", ["anova"]],
  ["baseline", ["proportions"]],
  ["lift", ["proportions"]],
  ["difference", T_TESTS],
  ["sd", T_TESTS],
];

function checkDesign(options: Options): void {
  const { test, groupCount, baseline, difference, sd, alternative } = options;
  for (const [name, tests] of ONLY_FOR) {
    if (options[name] === undefined || tests.includes(test)) continue;
    throw new Problem(
      "bad-option",
      `${quote(name)} is for the test ${quoteList(tests, "or")}, not ${quote(test)}. Remove it, or change the test.`,
      {
        remedies: [{ label: `Remove ${quote(name)}`, set: { [name]: null } }],
      },
    );
  }
  if (test === "anova" && groupCount === undefined) throw new Problem("missing-option", "Give the number of groups (groupCount).");
  if (test === "anova" && alternative !== "two-sided") {
    throw new Problem("bad-option", "An ANOVA has no direction, so it cannot be one-sided. Remove “alternative”.", {
      remedies: [{ label: "Remove it", set: { alternative: null } }],
    });
  }
  if (test === "proportions" && baseline === undefined)
    throw new Problem("missing-option", "Give the control group’s rate (baseline), such as 0.04 for 4%.");
  if (difference !== undefined && sd === undefined)
    throw new Problem("missing-option", "A difference needs the standard deviation of the measurements. Give it (sd).");
}

function checkEffect(effect: number, { test, baseline, lift }: Options): void {
  if (baseline !== undefined && !(baseline + effect >= 0 && baseline + effect <= 1)) {
    const meaning = lift === undefined ? "The effect is the difference in rates: 0.01 is one point" : "The lift is a share: 0.1 is 10%";
    throw new Problem(
      "bad-option",
      `From a baseline of ${baseline}, this effect takes the rate ${effect > 0 ? "above 1" : "below 0"}. ${meaning}.`,
    );
  }
  if (test === "correlation" && Math.abs(effect) >= 1)
    throw new Problem("bad-option", `The effect is a correlation, so it must lie between −1 and 1, but it is ${effect}.`);
  if (test === "anova" && effect < 0) throw new Problem("bad-option", "The effect is Cohen’s f, a ratio of SDs, so it cannot be negative.");
  if (Math.abs(effect) > LARGEST_EFFECT)
    throw new Problem("bad-option", `The effect is over ${LARGEST_EFFECT} standard deviations. Check it, and its units.`);
}

export function questionOf(options: Options): Question {
  checkDesign(options);
  const { n, power, alpha, difference, sd = 1, lift, baseline = 0 } = options;
  const stated = (["effect", "difference", "lift"] as const).filter((name) => options[name] !== undefined);
  if (stated.length > 1) throw new Problem("bad-option", `${quoteList(stated)} both give the effect. Keep one of them.`);
  const effect = difference !== undefined ? difference / sd : lift !== undefined ? lift * baseline : options.effect;
  const unknown = (["n", "effect", "power"] as const).filter((name) => ({ n, effect, power })[name] === undefined);
  if (unknown.length === 0) {
    throw new Problem("bad-option", "Give two of n, effect and power, and leave out the one to find. All three are given.", {
      remedies: [
        { label: "Find n", set: { n: null } },
        { label: "Find the effect", set: { [stated[0]]: null } },
        { label: "Find the power", set: { power: null } },
      ],
    });
  }
  if (unknown.length > 1)
    throw new Problem("missing-option", `Give two of n, effect and power, and the third is found. Now ${quoteList(unknown)} are missing.`);
  if (effect !== undefined) checkEffect(effect, options);
  if (power !== undefined && power <= alpha) {
    throw new Problem(
      "bad-option",
      `The power must be above the significance level (alpha, ${alpha}), which is how often the test is significant with no effect at all. 0.8 is usual.`,
    );
  }
  return { find: unknown[0], effect };
}
