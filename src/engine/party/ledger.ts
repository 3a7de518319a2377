import type { Change } from '../rule';
import type { Game } from './game';
import { isFoe, ongoingFight, type Character, type Party, type Shapes } from './party';

type Numbers = Record<string, number | string>;

const positionName = ({ distance }: Pick<Game, 'distance'>) => `Position (${distance?.unit})`;

function numbersOf<S extends Shapes>(rules: Game<S>, party: Party<S>, character: Character<S>) {
  const numbers: Numbers = {};
  for (const { name, value, max } of rules.gauges(character)) {
    numbers[name] = value;
    numbers[`Full ${name}`] = max;
  }
  if (rules.distance && ongoingFight(party)) {
    numbers[positionName(rules)] = character.position;
  }
  const conditions = character.conditions.join(', ') || 'none';
  return { ...numbers, ...rules.numbers(character), Conditions: conditions } as Numbers;
}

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
      const who = { who: character.name, ...(isFoe(character) && { foe: true as const }) };
      return Object.keys({ ...was, ...is }).flatMap((what): Change[] => {
        const [from = 'none', to = 'none'] = [was[what], is[what]];
        const placed = what === positionName(rules) && !(what in was && what in is);
        return from === to || placed ? [] : [{ ...who, what, from, to }];
      });
    });
  };
}
