import { type Group, type Source, weightedNorm, withinGroups } from "./anova";

/** The values at one level of each factor. Levels count from 0, and each has a cell. */
export interface Cell extends Group {
  levels: [number, number];
}

export interface TwoWay {
  /** Each factor after the other: type II. */
  factors: [Source, Source];
  interaction: Source;
  within: Source;
  /** Each cell's mean less what the two factors alone predict for it. */
  misfits: number[];
}

function cellsByLevel(cells: readonly Cell[], factor: number): Cell[][] {
  const byLevel: Cell[][] = [];
  for (const cell of cells) (byLevel[cell.levels[factor]] ??= []).push(cell);
  return byLevel;
}

const sizeOf = (cells: readonly Cell[]): number => cells.reduce((total, { n }) => total + n, 0);

function meanOver(cells: readonly Cell[], value: (cell: Cell) => number): number {
  const size = sizeOf(cells);
  return cells.reduce((total, cell) => total + (cell.n / size) * value(cell), 0);
}

/**
 * Solves Σⱼ links[i][j] (xᵢ − xⱼ) = right[i], given the links above the diagonal. Each pivot is summed from its row, with no
 * subtraction (Grassmann, Taksar and Heyman 1985), so it is exactly 0 once for each set of levels that is linked to no other.
 */
function solveLinked(links: Float64Array[], right: Float64Array): { effects: Float64Array; sets: number } {
  const size = right.length;
  const pivots = new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const row = links[i];
    for (let j = i + 1; j < size; j++) pivots[i] += row[j];
    for (let j = i + 1; j < size; j++) {
      if (row[j] === 0) continue;
      const share = row[j] / pivots[i];
      const target = links[j];
      for (let l = j + 1; l < size; l++) target[l] += share * row[l];
      right[j] += share * right[i];
    }
  }
  const effects = new Float64Array(size);
  for (let i = size - 1; i >= 0; i--) {
    if (pivots[i] === 0) continue;
    for (let j = i + 1; j < size; j++) right[i] += links[i][j] * effects[j];
    effects[i] = right[i] / pivots[i];
  }
  return { effects, sets: pivots.filter((pivot) => pivot === 0).length };
}

/** Works on the cells' means alone. The factor with more levels is absorbed, which leaves one equation for each level of the other. */
export function twoWay(cells: readonly Cell[]): TwoWay {
  const byLevel = [cellsByLevel(cells, 0), cellsByLevel(cells, 1)];
  const [absorbed, solved] = byLevel[0].length >= byLevel[1].length ? [0, 1] : [1, 0];
  const margins = byLevel.map((levels) => levels.map((level) => meanOver(level, ({ offset }) => offset)));
  const links = byLevel[solved].map(() => new Float64Array(byLevel[solved].length));
  const right = new Float64Array(links.length);
  for (const level of byLevel[absorbed]) {
    const size = sizeOf(level);
    for (const { n, offset, levels } of level) {
      right[levels[solved]] += n * (offset - margins[absorbed][levels[absorbed]]);
      for (const other of level) links[levels[solved]][other.levels[solved]] += (n * other.n) / size;
    }
  }
  const { effects, sets } = solveLinked(links, right);
  const bases = byLevel[absorbed].map((level) => meanOver(level, ({ offset, levels }) => offset - effects[levels[solved]]));
  const fits = cells.map(({ levels }) => bases[levels[absorbed]] + effects[levels[solved]]);
  const misfits = cells.map(({ offset }, index) => offset - fits[index]);
  const norm = (value: (cell: Cell, index: number) => number): number => weightedNorm(cells, ({ n }) => n, value);
  const after = (factor: number, other: number): Source => ({
    df: byLevel[factor].length - sets,
    norm: norm(({ levels }, index) => fits[index] - margins[other][levels[other]]),
  });
  return {
    factors: [after(0, 1), after(1, 0)],
    interaction: { df: cells.length - byLevel[0].length - byLevel[1].length + sets, norm: norm((_, index) => misfits[index]) },
    within: withinGroups(cells),
    misfits,
  };
}
