/** The range row: each column is 10 ft further and 3 harder. */
const COLUMN_FT = 10;
const COLUMNS = 6;
const TARGET_PER_COLUMN = 3;

/** What a shot must reach at this distance. Undefined past the last column. */
export function rangeTarget(distanceFt: number, reach: number): number | undefined {
  const column = distanceFt <= 0 ? 1 : Math.ceil(distanceFt / (COLUMN_FT * reach));
  return column <= COLUMNS ? column * TARGET_PER_COLUMN : undefined;
}
