import type { Change } from '../rule';
import type { Game } from './game';
import { isFoe, ongoingFight, type Character, type Party, type Shapes } from './party';

/** A map, because a player may name a number anything, even “constructor”. */
type Numbers = Map<string, number | string>;

const positionName = ({ distance }: Pick<Game, 'distance'>) => `Position (${distance?.unit})`;

function numbersOf<S extends Shapes>(rules: Game<S>, party: Party<S>, character: Character<S>) {
  const numbers: Numbers = new Map();
  for (const { name, value, max } of rules.gauges(character)) {
    if (max > 0) numbers.set(name, value);
    if (max > 0 && max < Infinity) numbers.set(`Full ${name}`, max);
  }
  if (rules.distance && ongoingFight(party)) {
    numbers.set(positionName(rules), character.position);
  }
  for (const [name, value] of Object.entries(rules.numbers(character))) numbers.set(name, value);
  return numbers.set('Conditions', character.conditions.join(', ') || 'none');
}

/** The part of a change that says whose number it is. */
export const whose = (character: Character): Pick<Change, 'who' | 'foe'> => ({
  who: character.name,
  ...(isFoe(character) && { foe: true }),
});

/** Gives a function that tells what has changed since it was last asked. */
export function openLedger<S extends Shapes>(rules: Game<S>, party: Party<S>): () => Change[] {
  const read = () =>
    new Map(party.characters.map((each) => [each.id, numbersOf(rules, party, each)]));
  let last = read();

  return () => {
    const before = last;
    last = read();
    return party.characters.flatMap((character) => {
      const [was, is] = [before.get(character.id), last.get(character.id)];
      if (!was || !is) return [];
      return [...new Set([...was.keys(), ...is.keys()])].flatMap((what): Change[] => {
        const [from = 'none', to = 'none'] = [was.get(what), is.get(what)];
        const placed = what === positionName(rules) && !(was.has(what) && is.has(what));
        return from === to || placed ? [] : [{ ...whose(character), what, from, to }];
      });
    });
  };
}
