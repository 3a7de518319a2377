import { startFight } from '../../../engine/party/fight';
import { characterIn, fightersOf, isFoe, type Party } from '../../../engine/party/party';
import { partyFirst, standing } from '../../../engine/party/turns';
import { refuse } from '../../../engine/refusal';
import { numeral } from '../../../engine/words';
import { rollTotal } from './roll';
import { rollsOf, sameName, shift, type Member, type Own, type OwnPlay } from './sheet';

const fightIn = ({ fight }: Party<Own>) => fight ?? refuse('No fight is going on.');

/** The fighters in the order of their turns. Newcomers go last. */
export function lineUp(party: Party<Own>): Member[] {
  const ids = party.fight?.field.ids ?? [];
  const place = ({ id }: Member) => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  return fightersOf(party).toSorted((a, b) => place(a) - place(b) || partyFirst(a, b));
}

/** The highest first, and those who lack the roll last. Ties stay as they were arranged. */
function rollForOrder(play: OwnPlay, name: string): Member[] {
  const scored = lineUp(play.party).map((fighter) => {
    const roll = rollsOf(fighter.sheet).find((each) => sameName(each.name, name));
    return { fighter, score: roll && rollTotal(play, fighter, roll) };
  });
  const lowest = Number.MIN_SAFE_INTEGER;
  scored.sort((a, b) => (b.score ?? lowest) - (a.score ?? lowest));
  const told = scored.map(({ fighter, score }) =>
    score === undefined ? fighter.name : `${fighter.name} (${numeral(score)})`,
  );
  play.show({ kind: 'initiative', prompt: name, headline: told.join(', ') });
  return scored.map(({ fighter }) => fighter);
}

export function orderRound(play: OwnPlay): string[][] {
  const { field, round } = fightIn(play.party);
  const order = round === 1 && field.roll ? rollForOrder(play, field.roll) : lineUp(play.party);
  field.ids = order.map(({ id }) => id);
  return field.ids.map((id) => [id]);
}

export function beginFight(play: OwnPlay, { roll }: { roll: string | null }) {
  if (!standing(play.rules, play.party).some(isFoe)) refuse('Add a foe who can fight first.');
  startFight(play, { distance: 0, field: { ...fightIn(play.party).field, roll } });
}

/** The turn stays with whoever has it. */
export function moveFighter(play: OwnPlay, { id, by }: { id: string; by: number }) {
  const fight = fightIn(play.party);
  const { name, presence } = characterIn(play.party, id);
  if (presence !== 'in') refuse(`${name} is not in the fight.`);
  const ids = lineUp(play.party).map((each) => each.id);
  shift(ids, id, by);
  fight.field.ids = ids;
  if (fight.round > 0) {
    const [acting = ''] = fight.order[fight.turn] ?? [];
    fight.order = ids.map((each) => [each]);
    fight.turn = Math.max(0, ids.indexOf(acting));
  }
  play.report({ kind: 'turn', headline: 'The turn order is rearranged', run: 'turn-order' });
}
