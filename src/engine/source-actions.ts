import { cardName, type Card } from '../draw/card';
import { shuffled } from '../draw/generator';
import type { Cell } from '../draw/printed-table';
import type { DealerPlay } from './play';
import { refuse } from './refusal';
import { count } from './words';

export function shuffleNow({ dealer }: DealerPlay): void {
  dealer.shuffleAfter('asked');
}

function reportMoved(dealing: DealerPlay, card: Card, to: 'pile' | 'discards', left: number) {
  const where = to === 'pile' ? 'put back in the deck' : 'taken out of the deck';
  const headline = `${cardName(card)} ${where}`;
  dealing.report({
    kind: 'deck-change',
    headline,
    meaning: `${headline}, which has ${count(left, 'card')} left.`,
    data: { card, to },
  });
}

/** Shuffles one discard into the pile, to keep in step with a real deck. */
export function putCardBack(dealing: DealerPlay, { card }: { card: Card }): void {
  const { dealer } = dealing;
  const deck = dealer.changeDeck(({ pile, discards }) => {
    if (!discards.includes(card)) refuse(`${cardName(card)} is not among the discards.`);
    return {
      pile: shuffled([...pile, card], dealer.generator),
      discards: discards.filter((each) => each !== card),
    };
  });
  reportMoved(dealing, card, 'pile', deck.pile.length);
}

export function takeCardOut(dealing: DealerPlay, { card }: { card: Card }): void {
  const { dealer } = dealing;
  const deck = dealer.changeDeck(({ pile, discards }) => {
    if (!pile.includes(card)) refuse(`${cardName(card)} is already among the discards.`);
    return { pile: pile.filter((each) => each !== card), discards: [...discards, card] };
  });
  reportMoved(dealing, card, 'discards', deck.pile.length);
  if (deck.pile.length === 0) dealer.shuffleAfter('empty');
}

const onTable = (index: number) => Math.min(12, Math.max(1, index));

/** Moves the printed table's cursor. One that was never set starts at the first cell. */
export function stepCursor(
  dealing: DealerPlay,
  { axis, by }: { axis: 'row' | 'column'; by: number },
): void {
  const [row, column] = dealing.dealer.moveCursor((cursor): Cell => {
    const [down, along] = cursor ?? [0, 0];
    return [onTable(down + (axis === 'row' ? by : 0)), onTable(along + (axis === 'row' ? 0 : by))];
  });
  dealing.report({
    kind: 'source',
    headline: 'Table cursor moved',
    meaning: `Reading goes on from row ${row}, column ${column}.`,
    run: 'cursor',
  });
}
