import { actInParty } from '../../../../ui/state/party';
import { leaveHiding } from '../../rules/combat/stances';
import { abs12 } from '../../rules/game';
import { lifeLeft, type Fighter } from '../../rules/sheet';
import { AtWork } from '../powers/powers-section';

/** Shows nothing for one who isn't hidden, or is dead. */
export function Hiding({ character: { id, sheet, stance } }: { character: Fighter }) {
  if (stance.hidden === 0 || lifeLeft(sheet) === 0) return null;
  return (
    <ul class="power-list">
      <AtWork
        name="Hiding"
        detail={`The next attack adds ${stance.hidden} damage`}
        onEnd={() => void actInParty(abs12, leaveHiding, { id })}
      />
    </ul>
  );
}
