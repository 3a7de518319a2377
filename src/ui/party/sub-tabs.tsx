import type { Party } from '../../engine/party/party';
import { SubTabs } from '../screen/screen';

export function PartySubTabs({ party, current }: { party: Party; current: 'heroes' | 'fight' }) {
  const round = party.fight?.round;
  const fight = round ? (
    <>
      Fight · <span>Round {round}</span>
    </>
  ) : (
    'Fight'
  );
  const tabs = [
    { label: 'Heroes', href: '#/party/heroes' },
    { label: fight, href: '#/party/fight' },
  ];
  return <SubTabs tabs={tabs} current={`#/party/${current}`} />;
}
