import { useLayoutEffect, useRef } from 'preact/hooks';
import { count } from '../../../engine/words';
import { CardBack } from './card';
import { riffle } from './deal';
import './pile.css';

/** A finger that has moved this far has flicked, and a browser may not count it as a tap. */
const FLICK_PX = 8;

/** The eye can tell no more, and each change has the pile painted again. */
const THICKNESSES = 8;

export interface PileOfCards {
  /** What is left to draw, from the bottom up. */
  cards: readonly string[];
  /** How many it holds when it is whole. */
  full: number;
}

interface Props extends PileOfCards {
  onDraw: () => unknown;
  /** As a main action's. */
  repeats?: boolean;
}

/** Dealing and undoing change only the top of a pile. Its last card can't tell, but the count can. */
const wasShuffled = (before: readonly string[], now: readonly string[]) =>
  before.some((card, at) => card !== (now[at] ?? card)) || (before.length < 2 && now.length > 2);

/** A face-down pile, as thick as what is left of it. It deals on a tap or a flick. */
export function Pile({ cards, full, onDraw, repeats }: Props) {
  const pile = useRef<HTMLButtonElement>(null);
  const held = useRef<PointerEvent | undefined>(undefined);
  const flicked = useRef(false);
  const before = useRef(cards);

  useLayoutEffect(() => {
    if (pile.current && wasShuffled(before.current, cards)) riffle(pile.current);
    before.current = cards;
  }, [cards]);

  /** The top card follows the finger. Gives how far that has come. */
  function drag(to?: PointerEvent) {
    const from = held.current;
    const [x, y] = from && to ? [to.clientX - from.clientX, to.clientY - from.clientY] : [0, 0];
    pile.current?.style.setProperty('--dragged', `${x}px ${y}px`);
    return Math.hypot(x, y);
  }

  function letGo(at?: PointerEvent) {
    const from = held.current;
    const far = drag(at) >= FLICK_PX;
    held.current = undefined;
    drag();
    if (!from || !far) return;
    // As a click where it began, so that the rules of a double tap hold for it.
    const { clientX, clientY } = from;
    pile.current?.dispatchEvent(new MouseEvent('click', { clientX, clientY, detail: 1 }));
    flicked.current = true;
  }

  return (
    <button
      ref={pile}
      id="pile"
      class={cards.length > 0 ? 'pile' : 'pile spent'}
      style={{ '--depth': Math.ceil((cards.length / full) * THICKNESSES) / THICKNESSES }}
      aria-label="Draw from the deck"
      title={`${count(cards.length, 'card')} left`}
      data-repeats={repeats || undefined}
      onPointerDown={(event) => {
        flicked.current = false;
        if (event.button !== 0) return;
        held.current = event;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => held.current && drag(event)}
      onPointerUp={letGo}
      onPointerCancel={() => letGo()}
      onClick={({ detail }) => (flicked.current && detail > 0) || onDraw()}
    >
      {cards.slice(0, 3).map((_, index) => (
        <CardBack key={index} />
      ))}
    </button>
  );
}
