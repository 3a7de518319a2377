import { refuse } from '../refusal';
import { endFight } from './fight';
import type { Game, PartyPlay } from './game';
import { characterIn, isFoe, type Party, type Shapes } from './party';

/** Dead heroes for whom the player has yet to choose a way on. */
export const awaitingFate = <S extends Shapes>(rules: Game<S>, party: Party<S>) =>
  party.characters.filter(
    (each) =>
      each.role === 'hero' && !each.mourned && each.actions === 0 && rules.health(each) === 'dead',
  );

export function fallen<S extends Shapes>({ rules, party }: PartyPlay<S>, id: string) {
  const hero = characterIn(party, id);
  return rules.health(hero) === 'dead' ? hero : refuse(`${hero.name} is not dead.`);
}

export function acceptDeath<S extends Shapes>(play: PartyPlay<S>, { id }: { id: string }) {
  const hero = fallen(play, id);
  hero.mourned = true;
  play.show({ kind: 'fate', headline: `${hero.name}’s story ends here`, tone: 'bad' });
}

export function carryOnAs<S extends Shapes>(
  play: PartyPlay<S>,
  { id, heir: heirId }: { id: string; heir: string },
) {
  const hero = fallen(play, id);
  const heir = characterIn(play.party, heirId);
  if (isFoe(heir) || play.rules.health(heir) === 'dead') refuse(`${heir.name} can’t carry on.`);
  hero.mourned = true;
  heir.role = 'hero';
  play.show({ kind: 'fate', headline: `${heir.name} carries on for ${hero.name}`, tone: 'mixed' });
}

/** For a hero with no heir. The fight that they fell in is closed, so the newcomer starts afresh. */
export function carryOnAnew<S extends Shapes>(play: PartyPlay<S>, { id }: { id: string }) {
  const hero = fallen(play, id);
  hero.mourned = true;
  play.report({ kind: 'fate', headline: `Someone new carries on for ${hero.name}`, tone: 'mixed' });
  if (play.party.fight?.outcome) endFight(play);
}
