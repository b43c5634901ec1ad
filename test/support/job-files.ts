// Made-up files for four jobs that must finish without leaving the editor.
import { sampler } from "./variates";

const lines = (...rows) => `${rows.flat().join("\n")}\n`;
const range = (length) => [...Array(length).keys()];

/** Five treatments, six mice each and three wells a mouse. Line 41 has a misplaced comma. */
export function plateAssay() {
  const { normal } = sampler(11);
  const [mouse, well] = [normal(60, 0, 0.2), normal(180, 0, 0.06)];
  const treatments = ["vehicle", "1 mg/kg", "3 mg/kg", "10 mg/kg", "30 mg/kg"];
  const rows = range(90).map((row) => {
    const [animal, dose] = [Math.floor(row / 3), Math.floor(row / 18)];
    const before = 42 * Math.exp(mouse[animal] + well[row]);
    const after = before * Math.exp(0.9 - 0.28 * dose + mouse[30 + animal] + well[90 + row]);
    const numbers = [before, row === 37 ? after * 10 : after].map((value) => value.toFixed(row === 37 ? 1 : 2).replace(".", ","));
    if (row === 80) numbers[1] = "<LOD";
    const position = `${"ABCDEFGH"[Math.floor(row / 12)]}${(row % 12) + 1}`;
    return [`M${String(animal + 1).padStart(2, "0")}`, row === 4 ? "vehicle " : treatments[dose], position, ...numbers].join(";");
  });
  return lines("# Plate reader export", "# 450 nm, 4PL calibration", "Mouse;Treatment;Well;IL-6 day 0 [pg/mL];IL-6 day 7 [pg/mL]", rows);
}

/** Without launch day, 551 of 11,985 against 482 of 12,040. A third day arrives tomorrow. */
export function dailyConversions(tomorrow = false) {
  const day = (date, counts) =>
    counts.map(([visitors, hits], at) => `${date},${at < 2 ? "control" : "new"},${at % 2 ? "mobile" : "desktop"},${visitors},${hits}`);
  return lines(
    "date,variant,platform,visitors,conversions",
    day("2026-05-04", [
      [900, 30],
      [1100, 41],
      [950, 88],
      [1080, 97],
    ]),
    day("2026-05-05", [
      [2500, 118],
      [3520, 125],
      [2480, 141],
      [3505, 131],
    ]),
    day("2026-05-06", [
      [2540, 120],
      [3480, 119],
      [2510, 146],
      [3490, 133],
    ]),
    tomorrow
      ? day("2026-05-07", [
          [2500, 115],
          [3500, 122],
          [2500, 140],
          [3500, 135],
        ])
      : [],
  );
}

export function revenue(users = 300_000) {
  const { normal, integers } = sampler(12);
  const [arm, luck, spend] = [integers(users, 2), integers(users, 1000), normal(users, 3.4, 0.8)];
  const paid = (user) => (luck[user] < 40 + 6 * arm[user] ? Math.exp(spend[user]).toFixed(2) : 0);
  return lines(
    "user_id,variant,revenue",
    range(users).map((user) => `${100_000 + user},${arm[user] ? "new" : "control"},${paid(user)}`),
  );
}

/** Each benchmark warms up for five runs. `parse` is slower in the pull request, and `noop` always takes the same time. */
export function benchmarks(build) {
  const noise = sampler(build === "main" ? 13 : 14).normal(360, 0, 0.008);
  const usual = { parse: build === "main" ? 120 : 131, render: 48, noop: 1 };
  const rows = Object.entries(usual).flatMap(([name, time], index) =>
    range(120).map((run) => {
      const taken = name === "noop" ? time : time * Math.exp(noise[index * 120 + run]) * (1 + Math.max(0, 5 - run) / 6);
      return `${name},${run + 1},${taken.toFixed(2)}`;
    }),
  );
  return lines("benchmark,run,time (ms)", rows);
}

/** Line 9 has a height in metres, and two students missed the second pulse. */
export function classSurvey() {
  const { normal } = sampler(15);
  const [height, pulse, rise] = [normal(60, 170, 9), normal(60, 72, 8), normal(60, 14, 7)];
  const rows = range(60).map((row) => [
    "ABCDE"[row % 5],
    row === 7 ? 1.72 : Math.round(height[row]),
    Math.round(pulse[row]),
    row === 20 || row === 33 ? "" : Math.round(pulse[row] + rise[row]),
  ]);
  return lines("Section,Height (cm),Pulse before,Pulse after", rows.map(String));
}
