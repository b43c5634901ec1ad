const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Some rows on which to find where a search should start: evenly spread, but out of step with any period in the data. */
export function pilotRows(rows: number, count: number): Int32Array {
  const chosen = new Int32Array(count);
  const stride = rows / count;
  for (let i = 0; i < count; i++) chosen[i] = Math.floor((i + ((i * GOLDEN) % 1)) * stride);
  return chosen;
}

export function picked<Values extends Float64Array | Int32Array>(values: Values, rows: Int32Array, into: Values): Values {
  for (let i = 0; i < rows.length; i++) into[i] = values[rows[i]];
  return into;
}
