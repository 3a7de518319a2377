import { FAVORS } from '../../../../draw/favor';
import type { Fighter } from '../../../../rules/abs12/sheet';
import { Choice } from '../../../components/choice';
import { Toggle } from '../../../components/fields';
import { bound } from '../../../components/form-sheet';
import { optionsOf } from '../../../components/options';
import { ComposeButton } from '../powers/compose-button';
import { defenderFavor, drawsLocations, favor } from './modifiers';

export function MoveOptions({ actor }: { actor: Fighter }) {
  const draws = [
    { label: `${actor.name}’s next draw`, choice: favor },
    { label: 'The defender’s draw', choice: defenderFavor },
  ];
  return (
    <>
      {draws.map(({ label, choice }) => (
        <div key={label}>
          <small aria-hidden="true">{label}</small>
          <Choice label={label} options={optionsOf(FAVORS)} {...bound(choice)} />
        </div>
      ))}
      <Toggle label="Draw hit locations" {...bound(drawsLocations)} />
      <ComposeButton actor={actor} />
    </>
  );
}
