import { openSheet } from '../../../../ui/kit/sheets';
import { abilitiesOf, abilityLabel } from '../../rules/abilities';
import { titleOf } from '../../rules/heroes/wording';
import { statsOf, type Fighter } from '../../rules/sheet';
import { EffectList } from '../powers/powers-section';
import { BuildSheet } from './forms';
import { HeroNumbers } from './hero-numbers';
import { Hiding } from './hiding';

export function FighterDetails({ character }: { character: Fighter }) {
  return (
    <section class="panel stack">
      <h3>{titleOf(character.sheet)}</h3>
      <HeroNumbers character={character} />
      <small>{abilitiesOf(statsOf(character.sheet)).map(abilityLabel).join(' · ')}</small>
      <Hiding character={character} />
      <EffectList character={character} />
      <button class="button" onClick={() => openSheet(<BuildSheet id={character.id} />)}>
        Edit gear and ranks
      </button>
    </section>
  );
}
