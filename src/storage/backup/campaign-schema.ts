import * as v from 'valibot';
import { CARDS } from '../../draw/card';
import { DEEPEST_CUT, POLICIES, type Deck } from '../../draw/deck';
import { READINGS } from '../../draw/printed-table';
import { SOURCES, type Sources } from '../../draw/sources';
import { HEALING_RATES, type Options } from '../../engine/campaign';
import { whole } from '../../engine/party/schema';
import type { Story } from '../../engine/solo/story';
import { count } from '../../engine/words';
import { cell, scene, shownSchema, time } from './entry-schema';

function faultIn({ pile, discards }: Deck): string {
  const all = [...pile, ...discards];
  if (all.length !== CARDS.length) return `the deck has ${count(all.length, 'card')}, not 48`;
  const twice = all.find((card, at) => all.indexOf(card) !== at);
  if (twice) return `the deck has the card ${twice} twice`;
  return pile.length === 0 ? 'the deck has no card left to draw' : '';
}

const cards = v.array(v.picklist(CARDS));

const sources: v.GenericSchema<Sources> = v.object({
  seed: v.pipe(
    v.array(whole(-(2 ** 31), 2 ** 31 - 1)),
    v.check((seed) => seed.length === 4, 'the shuffle’s seed is not four numbers'),
    v.check((seed) => seed.some(Boolean), 'the shuffle’s seed is all zeros'),
  ),
  deck: v.pipe(
    v.object({ pile: cards, discards: cards }),
    v.check(
      (deck) => !faultIn(deck),
      ({ input }) => faultIn(input),
    ),
  ),
  table: v.object({ cursor: v.nullable(cell), lastRead: v.nullable(cell) }),
});

const story: v.GenericSchema<Story> = v.object({
  session: whole(1),
  number: whole(1),
  act: whole(1),
  scene,
  drama: v.nullable(v.object({ value: whole(), climax: v.boolean() })),
  conditions: v.array(
    v.object({
      id: v.string(),
      question: v.string(),
      plot: v.boolean(),
      links: v.pipe(v.array(v.object({ answer: v.string(), wording: v.string() })), v.nonEmpty()),
    }),
  ),
  facts: v.array(v.object({ id: v.string(), row: v.string(), word: v.string() })),
});

const options: v.GenericSchema<Options> = v.object({
  source: v.picklist(SOURCES),
  reshuffle: v.picklist(POLICIES),
  cutAt: whole(0, DEEPEST_CUT),
  reading: v.picklist(READINGS),
  onlyD12: v.boolean(),
  healing: v.optional(v.picklist(HEALING_RATES)),
  participants: v.optional(v.strictTuple([v.string(), v.string()])),
});

/** All but the party, which its game checks. */
export const campaignSchema = v.object({
  id: v.string(),
  name: v.string(),
  game: v.string(),
  createdAt: time,
  openedAt: time,
  playedAt: time,
  nextPosition: whole(1),
  options,
  state: v.object({
    sources,
    story,
    game: v.optional(v.unknown()),
    lastId: whole(0),
    shown: shownSchema,
  }),
});
