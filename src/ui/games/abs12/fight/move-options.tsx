import { FAVORS } from '../../../../draw/favor';
import type { Fighter } from '../../../../rules/abs12/sheet';
import { Choice } from '../../../components/choice';
import { Toggle } from '../../../components/fields';
import { bound } from '../../../components/form-sheet';
import { optionsOf } from '../../../components/options';
import { ComposeButton } from '../powers/compose-button';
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
