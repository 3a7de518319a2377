import type { Drawn } from '../../../draw/draw';
import { valueAt } from '../../../draw/printed-table';
import { withoutOwner } from '../../../engine/words';
import { CardFace, CardIndex, suitClass } from './card';
import { Die, Figure } from './die';
import { drawName } from './spoken';

/** What came up, before it is read as another die. */
function Thing({ drawn, small }: { drawn: Drawn; small?: boolean }) {
  const { card, cell, source, sides, value } = drawn;
  if (source === 'hand') {
    return (
      <span class={`card slip ${card ? suitClass(card) : ''}`}>
        {card ? <CardIndex card={card} /> : <Figure value={value} />}
      </span>
    );
  }
  if (card) return <CardFace card={card} small={small} />;
  if (!cell) return <Die sides={sides} value={value} />;
  return (
    <span class="card cell">
      <Figure value={valueAt(cell)} />
    </span>
  );
}

export function Face({ drawn, small }: { drawn: Drawn; small?: boolean }) {
  const look = `face${drawn.unused ? ' unused' : ''}${small ? ' small' : ''}`;
  return (
    <span class={look} role="img" aria-label={drawName(drawn)}>
      <Thing drawn={drawn} small={small} />
    </span>
  );
}

function captionOf(drawn: Drawn, withPurpose: boolean): string {
  const { card, cell, sides, value, purpose, unused } = drawn;
  const reading = unused ? '' : (card ?? cell) ? `d${sides}: ${value}` : `d${sides}`;
  return [
    withPurpose && withoutOwner(purpose),
    sides !== 12 && !drawn.sideDeck && reading,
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
