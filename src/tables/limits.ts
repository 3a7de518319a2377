export const TABLE_LIMITS = {
  bytes: 10 * 1024 * 1024,
  rows: 10_000,
  /** How far from 0 a row's roll can be, and still be backed up. */
  roll: 1_000_000_000,
  /** Tables within tables, the first included. */
  depth: 10,
  drawsAnAction: 1000,
};

export const DICE_LIMITS = { length: 200, dice: 100, sides: 10_000 };
