import type { Campaign } from '../../src/engine/campaign';
import type { SideDeck } from '../../src/engine/cards/side-deck';
import { cellName } from '../../src/engine/maps/grid';
import type { CardMap } from '../../src/engine/maps/map';
import { readParty } from '../../src/engine/party/party-rule';
import { actorsOf } from '../../src/engine/party/turns';
import { drawDice } from '../../src/engine/solo/dice';
import { factName } from '../../src/engine/solo/facts';
import { db } from '../../src/storage/database';
import { storedGame } from '../../src/storage/games';
import { eachChunk } from '../../src/storage/journal';
import { allMaps } from '../../src/storage/maps';
import { atTable } from './table';

/** The cards, or else the values, that the next d12s would be. The deck stands in for a hand. */
export function nextDraws(campaign: Campaign, draws: number): string {
  const source = campaign.options.source === 'hand' ? 'deck' : campaign.options.source;
  const table = atTable({ ...campaign, options: { ...campaign.options, source } });
  return Array.from({ length: draws }, () => {
    table.play(drawDice, { dice: 'd12' });
    return table.entries.flatMap((entry) => entry.draws.map(({ card, value }) => card ?? value));
  }).join(' ');
}

function deckInWords({ name, pile, faceUp, discards, hand, piles }: SideDeck): string {
  const named = piles.map((each) => `${each.name}: ${each.cards.join(' ')}`);
  const places = [pile.slice(-3), faceUp, discards, hand].map((cards) => cards.join(' '));
  return [name, `${pile.length} left`, ...places, ...named].join(' / ');
}

function mapInWords({ name, squares }: CardMap): string {
  const laid = squares.map(({ cell, card, goal, dealtWith }) =>
    [cellName(cell), card, goal && 'goal', dealtWith && 'dealt with'].filter(Boolean).join(' '),
  );
  return [name, ...laid].join(' / ');
}

/** How a stored campaign stands, in a player's terms, so that no stored field's name shows. */
export async function standingOf(id: string) {
  const campaign = (await db.campaigns.get(id))!;
  const { story, game, sideDecks, map } = campaign.state;
  const rules = await storedGame(campaign.game).rules();
  const party = readParty(rules, game);
  const maps = [...(await allMaps(id)).values()];
  let entries = 0;
  await eachChunk(id, (chunk) => (entries += chunk.length));
  return {
    entries,
    place: `Session ${story.session}, story ${story.number}, act ${story.act}, scene ${story.scene.number}`,
    drama: story.drama?.value ?? 'off',
    facts: story.facts.map(factName),
    open: story.conditions.map(({ question, links }) =>
      [question, ...links.flatMap(({ answer, wording }) => [answer, wording])].join(' / '),
    ),
    round: party.fight?.round ?? 'no fight',
    acting: actorsOf(party).map(({ name }) => name),
    characters: party.characters.map((each) => {
      const gauges = rules.gauges(each).map(({ value, max }) => `${value} of ${max}`);
      return [each.name, rules.health(each), ...gauges, ...each.conditions, each.notes].join(' / ');
    }),
    next: nextDraws(campaign, 3),
    ...(sideDecks && { decks: sideDecks.map(deckInWords) }),
    ...(maps.length > 0 && { maps: maps.map(mapInWords), inHand: map?.name }),
  };
}
