const tile = new Float64Array(9);

/**
 * The dot products of up to three lists with up to three others, left[i] · right[j] at 3i + j. One loop reads each
 * number a third as often as nine would. The next call overwrites the result.
 */
export function dotTile(
  [a, b = a, c = a]: readonly Float64Array[],
  [x, y = x, z = x]: readonly Float64Array[],
  length: number,
): Float64Array {
  // prettier-ignore
  let ax = 0, ay = 0, az = 0, bx = 0, by = 0, bz = 0, cx = 0, cy = 0, cz = 0;
  // prettier-ignore
  for (let i = 0; i < length; i++) {
    const ai = a[i], bi = b[i], ci = c[i], xi = x[i], yi = y[i], zi = z[i];
    ax += ai * xi; ay += ai * yi; az += ai * zi;
    bx += bi * xi; by += bi * yi; bz += bi * zi;
    cx += ci * xi; cy += ci * yi; cz += ci * zi;
  }
  // prettier-ignore
  { tile[0] = ax; tile[1] = ay; tile[2] = az; tile[3] = bx; tile[4] = by; tile[5] = bz; tile[6] = cx; tile[7] = cy; tile[8] = cz; }
  return tile;
}

/** `dotTile` of three lists with themselves, at half the cost. */
export function ownTile([a, b = a, c = a]: readonly Float64Array[], length: number): Float64Array {
  // prettier-ignore
  let aa = 0, ab = 0, ac = 0, bb = 0, bc = 0, cc = 0;
  // prettier-ignore
  for (let i = 0; i < length; i++) {
    const ai = a[i], bi = b[i], ci = c[i];
    aa += ai * ai; ab += ai * bi; ac += ai * ci; bb += bi * bi; bc += bi * ci; cc += ci * ci;
  }
  // prettier-ignore
  { tile[0] = aa; tile[1] = tile[3] = ab; tile[2] = tile[6] = ac; tile[4] = bb; tile[5] = tile[7] = bc; tile[8] = cc; }
  return tile;
}

export function inThrees<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / 3) }, (_, index) => items.slice(3 * index, 3 * index + 3));
}
