import type { AnyCard } from '../../src/draw/card';
import type { Campaign } from '../../src/engine/campaign';
import { firstDeck } from '../../src/engine/cards/side-deck';
import type { CardTable } from '../../src/tables/table';

export const KEEPER: CardTable = {
  id: 'keeper',
  name: 'Keeper’s prompts',
  cards: true,
  rows: [
    { key: { ranks: { low: 13, high: 13 } }, text: 'The lamp gutters' },
    { key: { of: 'red' }, text: 'A sail' },
    { key: { of: 's' }, text: 'Fog' },
  ],
};

/** The campaign with a deck of 52 that has these cards on top, first card first. */
export function sideStacked(campaign: Campaign, ...top: AnyCard[]): Campaign {
  const { sealed: _, ...deck } = firstDeck();
  deck.pile = [...deck.pile.filter((card) => !top.includes(card)), ...top.toReversed()];
  return { ...campaign, state: { ...campaign.state, sideDecks: [deck] } };
}
