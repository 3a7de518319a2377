import { areEnemies, characterIn, isFighting } from '../../party/party';
import { refuse } from '../../refusal';
import { lifeLeft, type Abs12Party, type Abs12Play, type Fighter } from '../sheet';
import { powerName } from './describe';
import { rankIn, type Effect, type Power } from './power';

function enemyYetToAct(party: Abs12Party, caster: Fighter): boolean {
  const later = party.fight?.order.slice(party.fight.turn + 1).flat() ?? [];
  return party.characters.some(
    (each) =>
      areEnemies(caster, each) &&
      isFighting(party, each) &&
      (each.actions > 0 || (later.includes(each.id) && lifeLeft(each.sheet) > 0)),
  );
}

/** What a successful casting leaves on its target, if anything. */
export function effectOf(party: Abs12Party, caster: Fighter, power: Power): Effect | undefined {
  const [armor, duration] = [rankIn(power, 'armor'), rankIn(power, 'duration')];
  const fighting = isFighting(party, caster);
  // An instant's armor covers the rest of the round, and so nothing out of a fight.
  if (!duration && !(armor && fighting)) return undefined;
  // A round in which every enemy has already acted isn't counted against a slow caster.
  const spare = fighting && duration && !enemyYetToAct(party, caster) ? 1 : 0;
  return { name: powerName(power), armor, rounds: Math.max(1, duration) + spare };
}

/** Casting the same power again renews it rather than doubling it. */
export function addEffect({ sheet }: Fighter, effect: Effect): void {
  sheet.effects = [...sheet.effects.filter(({ name }) => name !== effect.name), { ...effect }];
}

/** At the end of a round. */
export function tickEffects(play: Abs12Play): void {
  for (const { name, sheet, presence } of play.party.characters) {
    if (sheet.effects.length === 0 || presence === 'out') continue;
    for (const effect of sheet.effects) effect.rounds--;
    const spent = sheet.effects.filter(({ rounds }) => rounds <= 0).map((each) => each.name);
    sheet.effects = sheet.effects.filter(({ rounds }) => rounds > 0);
    if (spent.length === 0) continue;
    const runs = spent.length === 1 ? 'runs' : 'run';
    play.report({ kind: 'effect', headline: `${spent.join(' and ')} ${runs} out on ${name}` });
  }
}

/** At a rest, or at the end of a scene or a fight. */
export function endEffects({ sheet }: Fighter): void {
  sheet.effects = [];
}

export function dismissEffect(play: Abs12Play, { id, name }: { id: string; name: string }): void {
  const character = characterIn(play.party, id);
  const { effects } = character.sheet;
  if (!effects.some((each) => each.name === name)) refuse(`${name} has already ended.`);
  character.sheet.effects = effects.filter((each) => each.name !== name);
  play.report({ kind: 'effect', headline: `${name} is ended on ${character.name}` });
}
