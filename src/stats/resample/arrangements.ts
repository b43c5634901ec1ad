/** A test lists every arrangement when there are no more than this. */
export const MOST_ARRANGEMENTS = 200_000;

/** n choose k, or Infinity where that is too many to list. */
export function subsetCount(n: number, k: number): number {
  let count = 1;
  for (let i = 0; i < k && count <= MOST_ARRANGEMENTS; i++) count = (count * (n - i)) / (i + 1);
  return count <= MOST_ARRANGEMENTS ? count : Infinity;
}

/** n!, or Infinity where that is too many to list. */
export function orderCount(n: number): number {
  let count = 1;
  for (let i = 2; i <= n && count <= MOST_ARRANGEMENTS; i++) count *= i;
  return count <= MOST_ARRANGEMENTS ? count : Infinity;
}

/** A statistic on every choice of `k` rows from `n`. The rows ascend. */
export function overSubsets(n: number, k: number, statistic: (rows: Int32Array) => number): Float64Array {
  const rows = Int32Array.from({ length: k }, (_, row) => row);
  const values = new Float64Array(subsetCount(n, k));
  for (let done = 0; done < values.length; done++) {
    values[done] = statistic(rows);
    let moved = k - 1;
    while (moved > 0 && rows[moved] === n - k + moved) moved--;
    for (rows[moved++]++; moved < k; moved++) rows[moved] = rows[moved - 1] + 1;
  }
  return values;
}

/** A statistic on every order of some values. */
export function overOrders(given: Float64Array, statistic: (values: Float64Array) => number): Float64Array {
  const values = given.slice();
  const results: number[] = [];
  function place(from: number): void {
    if (from === values.length) results.push(statistic(values));
    for (let other = from; other < values.length; other++) {
      const [here, there] = [values[from], values[other]];
      [values[from], values[other]] = [there, here];
      place(from + 1);
      [values[from], values[other]] = [here, there];
    }
  }
  place(0);
  return Float64Array.from(results);
}
