import { leaveHiding } from '../../../../rules/abs12/combat/stances';
import { abs12 } from '../../../../rules/abs12/game';
import type { Fighter } from '../../../../rules/abs12/sheet';
import { actInParty } from '../../../party/party-actions';
import { AtWork } from '../powers/powers-section';

/** Shows nothing for one who isn't hidden. */
export function Hiding({ character: { id, stance } }: { character: Fighter }) {
  if (stance.hidden === 0) return null;
  return (
    <ul class="power-list">
      <AtWork
        name="Hiding"
        detail={`The next attack adds ${stance.hidden}. Ends with the scene or a rest`}
        onEnd={() => void actInParty(abs12, leaveHiding, { id })}
      />
    </ul>
  );
}
