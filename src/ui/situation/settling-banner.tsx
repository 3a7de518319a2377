import { X } from 'lucide-preact';
import { chainOf, type Condition } from '../../engine/solo/conditions';
import { stopSettling } from './settling';
import './situation.css';

export function SettlingBanner({ condition }: { condition: Condition }) {
  return (
    <div class="settling">
      <p>
        <b>Settling:</b> {chainOf(condition).join(' → ')}
      </p>
      <button class="icon-button" aria-label="Cancel settling" onClick={stopSettling}>
        <X size={20} />
      </button>
    </div>
  );
}
