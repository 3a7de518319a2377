import type { Draw } from '../../draw/draw';
import { numeral } from '../words';
import { rollExpression } from './plain-draw';

/** "2d6", "d4+1", "3d6 × 10", but not the middle of a word, nor "2d6 - 3 of them asleep". */
export const INLINE_DICE =
  /(?<![\p{L}\p{N}])[1-9]?\d{0,5}d(?:[1-9]\d{0,6}|%)(?:k[hl]\d{0,3})?(?:(?:[-−/]| ?[+*×x] ?)\d{1,7}(?:d[1-9]\d{0,6})?){0,9}(?![\p{L}\p{N}])/giu;

/** A chart's row, with a number drawn in place of any dice that the player wrote in it. */
export const withDiceRolled = (draw: Draw, row: string): string =>
  row.replace(INLINE_DICE, (written) => numeral(rollExpression(draw, written, written).total));
