import { ongoingFight, type Shapes } from '../../rules/party/party';
import { route } from '../app/route';
import { FightScreen } from './fight-screen';
import type { ViewProps } from './game-view';
import { Gathering } from './gathering';
import { HeroesScreen } from './heroes-screen';
import { partyOf } from './party-actions';
import './fight.css';
import './party.css';
import './roster.css';

/** The Party tab of any game. Its bare route shows the fight if there is one. */
export function PartyTab<S extends Shapes>({ view }: ViewProps<S>) {
  const party = partyOf(view.rules);
  const [, page = party.fight ? 'fight' : 'heroes', id] = route.value;
  const hero = page === 'hero' && party.characters.find((each) => each.id === id);
  const fight = ongoingFight(party);

  if (page === 'new') return <view.NewHero />;
  if (hero) return <view.HeroSheet key={hero.id} character={hero} />;
  if (page !== 'fight') return <HeroesScreen view={view} party={party} />;
  if (fight) return <FightScreen view={view} party={party} fight={fight} />;
  return <Gathering view={view} party={party} />;
}
