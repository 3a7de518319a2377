import { valueOf } from '../../../draw/card';
import type { Drawn } from '../../../draw/draw';
import { valueAt } from '../../../draw/printed-table';
import { withoutOwner } from '../../../engine/words';
import { CardFace } from './card';
import { drawName } from './spoken';

/** What is printed on the card, cell or die, before it is read as another die. */
const faceValue = ({ card, cell, value }: Drawn) =>
  card ? valueOf(card) : cell ? valueAt(cell) : value;

export function Face({ drawn, small }: { drawn: Drawn; small?: boolean }) {
  const face = faceValue(drawn);
  return (
    <span class={drawn.unused ? 'face unused' : 'face'} role="img" aria-label={drawName(drawn)}>
      {drawn.card ? (
        <CardFace card={drawn.card} small={small} />
      ) : (
        <span class={`card ${drawn.cell ? 'cell' : 'die'}${small ? ' small' : ''}`}>
          <b class={face > 99 ? 'long' : undefined}>{face}</b>
        </span>
      )}
    </span>
  );
}

function captionOf(drawn: Drawn, withPurpose: boolean): string {
  const { card, cell, sides, value, purpose, unused } = drawn;
  const reading = unused ? '' : (card ?? cell) ? `d${sides}: ${value}` : `d${sides}`;
  return [
    withPurpose && withoutOwner(purpose),
    sides !== 12 && reading,
    cell && `row\u00a0${cell[0]}, col\u00a0${cell[1]}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The cards, cells or dice of a result, in the order they came. */
export function Draws({ draws }: { draws: readonly Drawn[] }) {
  if (draws.length === 0) return null;
  const withPurposes = draws.some((drawn) => drawn.purpose !== draws[0]?.purpose);
  const crowded = draws.length > 6;
  return (
    <div class={crowded ? 'draws crowded' : 'draws'} style={{ '--count': draws.length }}>
      {draws.map((drawn, index) => (
        <span
          key={index}
          class="draw"
          data-draw={drawn.value}
          data-card={drawn.card}
          data-cell={drawn.cell?.join()}
        >
          <Face drawn={drawn} small={crowded} />
          <small>{crowded ? drawn.cell?.join('·') : captionOf(drawn, withPurposes)}</small>
        </span>
      ))}
    </div>
  );
}
