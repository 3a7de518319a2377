import { FAVORS } from '../../../../draw/favor';
import { Choice, optionsOf } from '../../../../ui/kit/choice';
import { Toggle } from '../../../../ui/kit/fields';
import { bound } from '../../../../ui/kit/form-sheet';
import type { Fighter } from '../../rules/sheet';
import { ComposeButton } from '../powers/composer';
import { drawsLocations, favorField } from './modifiers';

export function MoveOptions({ actor }: { actor: Fighter }) {
  const draws = [
    { label: `${actor.name}’s next draw`, field: favorField(actor.id, 'favor') },
    { label: 'The defender’s draw', field: favorField(actor.id, 'defenderFavor') },
  ];
  return (
    <>
      {draws.map(({ label, field }) => (
        <div key={label}>
          <small aria-hidden="true">{label}</small>
          <Choice label={label} options={optionsOf(FAVORS)} {...field} />
        </div>
      ))}
      <Toggle label="Draw hit locations" {...bound(drawsLocations)} />
      <ComposeButton actor={actor} />
    </>
  );
}
