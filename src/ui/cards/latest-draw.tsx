import { Shuffle } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { cardName, valueOf, type AnyCard } from '../../draw/card';
import { sourceOf } from '../../draw/draw';
import { whyNoPrompt } from '../../engine/cards/draw-cards';
import { gatherDeck, shuffleDiscards } from '../../engine/cards/moves';
import { asidePile, placeOf } from '../../engine/cards/places';
import type { SideDeck } from '../../engine/cards/side-deck';
import type { Result } from '../../engine/entry';
import { announce } from '../kit/notices';
import { CardBack, CardFace } from '../kit/result/card';
import type { Offer } from '../kit/result/kind';
import { OfferChip } from '../kit/result/result';
import { openSheet } from '../kit/sheets';
import { act } from '../state/act';
import { shownOn } from '../state/campaign';
import { allTables } from '../tables/all-tables';
import { move } from './current-deck';
import { MoveSheet } from './move-sheet';

interface Props {
  deck: SideDeck;
  onDeal: () => unknown;
}

/** The entry that tells of a deck's latest draw, which a table may have made. */
function resultOf({ id, table, latest }: SideDeck): Result | undefined {
  const [here, onTable] = [shownOn('cards', 'cards'), shownOn('tables', 'table')];
  return [here?.data?.deck === id && here, table && onTable?.data?.table === table.id && onTable]
    .filter((result) => !!result)
    .filter(({ draws }) => draws.some(({ card }) => card && card === latest.at(-1)?.card))
    .toSorted((a, b) => b.position - a.position)[0];
}

const whereIs = (deck: SideDeck, card: AnyCard) =>
  deck.faceUp.includes(card) ? '' : `in ${placeOf(deck, card)?.name ?? 'the draw pile'}`;

/** The three moves that card games ask for most, a tap each. */
function quickMoves(deck: SideDeck, cards: AnyCard[]): Offer[] {
  const [first] = cards;
  if (!first) return [];
  const place = placeOf(deck, first);
  const aside = asidePile(deck, first);
  const isAside = deck.piles.some((pile) => pile === place);
  return [
    {
      label: cards.length > 1 ? 'All to hand' : 'To hand',
      done: place?.id === 'hand',
      run: () => move(deck, cards, 'hand'),
    },
    {
      label: aside && deck.piles.length > 1 ? `To ${aside.name}` : 'Set aside',
      done: isAside,
      run: () => move(deck, cards, 'aside'),
    },
    { label: 'Shuffle back', done: !place, run: () => move(deck, cards, 'shuffled') },
  ];
}

function EmptyPile({ deck }: { deck: SideDeck }) {
  const hasDiscards = deck.discards.length + deck.faceUp.length > 0;
  return (
    <div class="pile-empty">
      <span role="status">The draw pile is empty.</span>
      <OfferChip
        label={hasDiscards ? 'Shuffle the discards' : 'Gather all and shuffle'}
        Icon={Shuffle}
        run={() => act(hasDiscards ? shuffleDiscards : gatherDeck, { deck: deck.id })}
      />
    </div>
  );
}

function DrawPile({ onDeal }: Props) {
  return (
    <button class="side-pile" aria-label="Draw from the deck" onClick={onDeal}>
      <CardBack />
    </button>
  );
}

function Dealt({ deck, onDeal, result }: Props & { result?: Result }) {
  const { latest, faceUp } = deck;
  const isPrompted = latest.some(({ prompt }) => prompt !== undefined);
  const [picked, setPicked] = useState<AnyCard>();
  // Several plain cards move together until one is picked. Prompts are read one at a time.
  const shown =
    latest.find(({ card }) => card === picked) ??
    (isPrompted || latest.length === 1 ? latest[0] : undefined);
  const prompt = result?.kind === 'table' ? result.headline : shown?.prompt;
  const headline =
    prompt ?? (shown ? [shown] : latest).map(({ card }) => cardName(card)).join(', ');
  const tables = allTables.value;
  const caption = shown
    ? [prompt && cardName(shown.card), whereIs(deck, shown.card) || (prompt && deck.table?.name)]
    : ['Tap a card to move it alone'];
  const drawn = result?.draws.find(({ sideDeck }) => sideDeck);
  const others = latest.filter((each) => each !== shown && each.prompt);

  function tap({ card, prompt: words }: SideDeck['latest'][number]) {
    if (card === shown?.card) return void openSheet(<MoveSheet cards={[card]} />);
    setPicked(card);
    announce([cardName(card), words].filter(Boolean).join('. '));
  }

  return (
    <div class="result side-result" data-result={result?.id} data-source={drawn && sourceOf(drawn)}>
      <div class="side-cards" style={{ '--across': Math.min(latest.length, 5) }}>
        <DrawPile deck={deck} onDeal={onDeal} />
        <div class={latest.length > 5 ? 'side-dealt two-rows' : 'side-dealt'}>
          {latest.map((each) => (
            <button
              key={each.card}
              class={faceUp.includes(each.card) ? 'side-card' : 'side-card moved'}
              aria-label={[cardName(each.card), whereIs(deck, each.card)].join(' ').trim()}
              aria-current={latest.length > 1 && each === shown}
              data-draw={valueOf(each.card)}
              data-card={each.card}
              onClick={() => tap(each)}
            >
              <CardFace card={each.card} />
            </button>
          ))}
        </div>
      </div>
      <div class="words">
        <p class={`headline ${lengthOf(headline)}`} dir="auto" data-headline>
          {headline}
        </p>
        <small dir="auto">{caption.filter(Boolean).join(' · ')}</small>
        {tables && !prompt && <small class="bad">{whyNoPrompt(deck, tables, shown?.card)}</small>}
      </div>
      <div class="side-moves">
        {quickMoves(deck, shown ? [shown.card] : faceUp).map((offer, index) => (
          <OfferChip key={index} {...offer} />
        ))}
      </div>
      {others.length > 0 && (
        <ul class="other-prompts">
          {others.map((each) => (
            <li key={each.card} dir="auto">
              <b>{cardName(each.card)}:</b> {each.prompt}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

const lengthOf = ({ length }: string) => (length > 120 ? 'wordy long' : length > 24 ? 'wordy' : '');

function Waiting({ deck, onDeal }: Props) {
  const tables = allTables.value;
  const problem = tables && whyNoPrompt(deck, tables);
  return (
    <div class="result side-result waiting">
      <DrawPile deck={deck} onDeal={onDeal} />
      {deck.pile.length > 0 && (
        <p class={problem ? 'meaning bad' : 'meaning muted'} dir="auto">
          {problem ??
            (deck.table
              ? `Tap the deck for a prompt from “${deck.table.name}”.`
              : 'A deck of its own for card games, kings and all. Tap it to draw.')}
        </p>
      )}
    </div>
  );
}

/** The draw pile, the cards just drawn, and the prompt of the one in hand. */
export function LatestDraw(props: Props) {
  const { deck } = props;
  const result = resultOf(deck);
  return (
    <>
      {deck.latest.length > 0 ? (
        <Dealt key={`${deck.id} ${result?.id}`} result={result} {...props} />
      ) : (
        <Waiting {...props} />
      )}
      {deck.pile.length === 0 && <EmptyPile deck={deck} />}
    </>
  );
}
