import { useState } from 'preact/hooks';
import {
  cardName,
  JOKERS,
  rankOf,
  SUIT_NAMES,
  suitOf,
  SUITS,
  valueOf,
  ALL_CARDS,
  type AnyCard,
  type Suit,
} from '../../draw/card';
import { capital } from '../../engine/words';
import { CardFace, SuitMark } from './result/card';
import './card-picker.css';

interface Props<Among extends AnyCard> {
  /** Only these can be picked. */
  cards: readonly Among[];
  onPick: (card: Among) => void;
}

/** The half of a card that has been named so far. */
interface Half {
  rank?: string;
  suit?: Suit;
}

/** One card of each rank. */
const RANK_CARDS = ALL_CARDS.slice(0, 13);

/** Starts with the value, as every key of the by-hand pad does: "7", "12, Queen". */
function rankLabel(card: AnyCard): string {
  const value = String(valueOf(card));
  return rankOf(card) === value ? value : `${value}, ${cardName(card).split(' ')[0]}`;
}

/** Names a card in two taps: its rank and its suit, in either order. A joker takes one. */
export function CardPicker<Among extends AnyCard>({ cards, onPick }: Props<Among>) {
  const [half, setHalf] = useState<Half>({});
  const fitting = ({ rank, suit }: Half) =>
    cards.filter((card) => (!rank || rankOf(card) === rank) && (!suit || suitOf(card) === suit));
  const hasKings = fitting({ rank: 'K' }).length > 0;
  const jokers = cards.filter((card) => JOKERS.some((joker) => joker === card));
  const isLong = hasKings || jokers.length > 0;

  function pick(card: Among) {
    setHalf({});
    onPick(card);
  }

  /** A key completes the card, or is its first half. Pressed again, it lets go. */
  function keyFor(mine: Half) {
    const both = { ...half, ...mine };
    const [card] = fitting(both);
    const pressed = mine.rank ? mine.rank === half.rank : mine.suit === half.suit;
    return {
      type: 'button' as const,
      disabled: !card,
      'aria-pressed': pressed,
      onClick: () => (card && both.rank && both.suit ? pick(card) : setHalf(pressed ? {} : both)),
    };
  }

  return (
    <div class="card-picker">
      <div role="group" aria-label="Rank" style={{ '--columns': isLong ? 5 : 4 }}>
        {RANK_CARDS.slice(0, isLong ? 13 : 12).map((card) => (
          <button
            key={card}
            class="button"
            aria-label={rankLabel(card)}
            {...keyFor({ rank: rankOf(card) })}
          >
            {rankOf(card)}
          </button>
        ))}
        {jokers.map((joker) => (
          <button
            key={joker}
            type="button"
            class="button"
            aria-label={cardName(joker)}
            onClick={() => pick(joker)}
          >
            <CardFace card={joker} small />
          </button>
        ))}
      </div>
      <div role="group" aria-label="Suit" style={{ '--columns': 4 }}>
        {SUITS.map((suit) => (
          <button
            key={suit}
            class={`button suit-key suit-${suit}`}
            aria-label={capital(SUIT_NAMES[suit])}
            {...keyFor({ suit })}
          >
            <SuitMark card={`A${suit}`} />
          </button>
        ))}
      </div>
    </div>
  );
}
