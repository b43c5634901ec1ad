/** What a table may hold. Past these Gosset refuses at once, rather than run out of time or memory. */
export const MAX_FILE_BYTES = 2 ** 31 - 1;
export const MAX_COLUMNS = 50_000;
export const MAX_RECORD_BYTES = 16 * 2 ** 20;
export const MAX_FORMULA_DEPTH = 200;
/** How many lines of one kind are listed by number. The rest are only counted. */
export const MAX_LISTED = 200;
