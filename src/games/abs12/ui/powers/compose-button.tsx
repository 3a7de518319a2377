import { Sparkles } from 'lucide-preact';
import { openSheet } from '../../../../ui/kit/sheets';
import { powerLevel } from '../../rules/powers/power';
import { repertoireOf } from '../../rules/powers/repertoire';
import { ppLeft, type Fighter } from '../../rules/sheet';
import { Composer } from './composer';

/** Shows nothing for those who lack a power verb or a power noun. */
export function ComposeButton({ actor }: { actor: Fighter }) {
  const powers = repertoireOf(actor);
  const start = powers.find((power) => powerLevel(power) <= ppLeft(actor.sheet)) ?? powers[0];
  if (!start) return null;
  return (
    <button class="button" onClick={() => openSheet(<Composer id={actor.id} start={start} />)}>
      <Sparkles size={18} /> Compose a power
    </button>
  );
}
