import { isRed, rankOf, suitOf, valueOf, type AnyCard, type Suit } from '../../../draw/card';
import './card.css';

const SUIT_PATHS: Record<Suit, string> = {
  s: 'M12 1C9 6 2 9.5 2 14.5a4.7 4.7 0 0 0 8.8 2.2C10.6 20 9.5 21.6 8 23h8c-1.5-1.4-2.6-3-2.8-6.3A4.7 4.7 0 0 0 22 14.5C22 9.5 15 6 12 1',
  h: 'M12 22.5C9 17.5 1.5 13.5 1.5 7.8A5.4 5.4 0 0 1 12 6a5.4 5.4 0 0 1 10.5 1.8c0 5.7-7.5 9.7-10.5 14.7',
  d: 'M12 .5q4 6.5 9 11.5-5 5-9 11.5Q8 17 3 12 8 7 12 .5',
  c: 'M12 .5a4.7 4.7 0 0 0-1 9.3v3h-1.1a4.7 4.7 0 1 0 0 2H11C11 19 10 21.5 8 23h8c-2-1.5-3-4-3-8.2h1.1a4.7 4.7 0 1 0 0-2H13v-3A4.7 4.7 0 0 0 12 .5',
};

export function SuitMark({ card }: { card: AnyCard }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={SUIT_PATHS[suitOf(card) ?? 's']} />
    </svg>
  );
}

/** A card's face. It takes its size from `--card`, its height; a small one is just rank and suit. */
export function CardFace({ card, small }: { card: AnyCard; small?: boolean }) {
  const corner = (
    <span class="corner">
      {rankOf(card)}
      <SuitMark card={card} />
    </span>
  );
  return (
    <span class={`card${isRed(card) ? ' red' : ''}${small ? ' small' : ''}`}>
      {corner}
      {!small && <span class="pip">{valueOf(card)}</span>}
      {!small && corner}
    </span>
  );
}

/** A card face down, sized as a face is. */
export const CardBack = () => <span class="card back" />;
