import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeSync } from "node:fs";
import { resolve } from "node:path";
import { randomLcg, randomNormal, randomPoisson } from "d3-random";

const SITES = ["north", "south", "east", "west", "central"];
const NOTES = ['"seen, again"', '"first visit"', '"late, by bus"', '"no remarks"'];

/**
 * Ten columns, one of them quoted text:
 * arm (2 levels), site (5), note, y (skewed), y2 (follows y), x1 and x2 (normal), count (tied), revenue (mostly 0), hit (0 or 1).
 * The shape `gaps` leaves 5% of the numbers out, `groups` has 1,000 sites, `wide` adds columns w1 to w490, and `fifty` w1 to w50.
 */
export function dataFile(rows, shape = "plain") {
  const path = resolve(`.cache/bench/${shape}-${rows}.csv`);
  if (existsSync(path)) return path;
  mkdirSync(".cache/bench", { recursive: true });
  const uniform = randomLcg(0.4242);
  const [normal, poisson] = [randomNormal.source(uniform)(), randomPoisson.source(uniform)(4)];
  const pick = (list) => list[Math.floor(uniform() * list.length)];
  const extra = Array.from({ length: { wide: 490, fifty: 50 }[shape] ?? 0 }, (_, index) => `w${index + 1}`);
  const partial = `${path}.${process.pid}`;
  const file = openSync(partial, "w");
  let lines = [["arm,site,note,y,y2,x1,x2,count,revenue,hit", ...extra].join(",")];
  for (let row = 0; row < rows; row++) {
    const [arm, x1, x2] = [pick(["control", "treated"]), 50 + 10 * normal(), normal()];
    const y = Math.exp(2 + 0.02 * x1 + 0.1 * x2 + (arm === "treated" ? 0.01 : 0) + 0.4 * normal());
    const revenue = uniform() < 0.05 ? Math.exp(3 + normal()).toFixed(2) : 0;
    const numbers = [
      y.toFixed(4),
      (y + 3 * normal()).toFixed(4),
      x1.toFixed(3),
      x2.toFixed(5),
      poisson(),
      revenue,
      Number(uniform() < 1 / (1 + Math.exp(1 - x2))),
    ];
    const site = shape === "groups" ? `site${Math.floor(uniform() * 1000)}` : pick(SITES);
    const cells = shape === "gaps" ? numbers.map((number) => (uniform() < 0.05 ? "" : number)) : numbers;
    if (lines.push([arm, site, pick(NOTES), ...cells, ...extra.map(() => (x2 + normal()).toFixed(3))].join(",")) < 5000) continue;
    writeSync(file, `${lines.join("\n")}\n`);
    lines = [];
  }
  if (lines.length > 0) writeSync(file, `${lines.join("\n")}\n`);
  closeSync(file);
  renameSync(partial, path);
  return path;
}
