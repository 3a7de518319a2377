import { SubTabs } from '../screen/screen';
import './situation.css';

const SUB_TABS = [
  { label: 'Situation', href: '#/situation' },
  { label: 'Explore', href: '#/explore' },
] as const;

/** The same in every game. */
export function SituationSubTabs({ current }: { current: (typeof SUB_TABS)[number]['href'] }) {
  return (
    <div class="situation-tabs">
      <SubTabs tabs={SUB_TABS} current={current} />
    </div>
  );
}
