import { Grid3x3, Layers, Pencil, Plus, RotateCcw, Search, Shuffle, Trash2 } from 'lucide-preact';
import { deleteDeck, newPile, renameDeck, tieDeck } from '../../engine/cards/decks';
import { tiedTable, whyNoPrompt } from '../../engine/cards/draw-cards';
import { chooseCards, gatherDeck, shuffleDiscards } from '../../engine/cards/moves';
import { placesOf } from '../../engine/cards/places';
import { cardsOf, SIDE_LIMITS, type SideDeck } from '../../engine/cards/side-deck';
import { count } from '../../engine/words';
import { isCardTable } from '../../tables/table';
import { Choice } from '../kit/choice';
import { Select } from '../kit/fields';
import { complain } from '../kit/notices';
import { Sheet } from '../kit/sheet';
import { openSheet } from '../kit/sheets';
import { act } from '../state/act';
import { hrefTo } from '../state/route';
import { actAndTell } from '../story/act-and-tell';
import { allTables } from '../tables/all-tables';
import { ChooseCardsSheet, NewDeckSheet, PresetChoice } from './choose-cards';
import { chooseDeck, currentDeck, sideDecks } from './current-deck';
import { PlaceSheet } from './held-cards';
import { FetchSheet } from './move-sheet';
import { NameSheet } from './name-sheet';

function Prompts({ deck }: { deck: SideDeck }) {
  const tables = allTables.value;
  if (!tables) return null;
  const cardTables = tables.filter(isCardTable);
  const gone = deck.table && !tiedTable(deck, tables) ? [deck.table] : [];

  function tie(id?: string) {
    const table = cardTables.find((each) => each.id === id);
    void act(tieDeck, { deck: deck.id, table: table && { id: table.id, name: table.name } });
  }

  if (cardTables.length + gone.length === 0) {
    return (
      <div class="row side-prompts">
        <small>A card table gives each card a prompt. You have none yet.</small>
        <a class="chip" href={hrefTo('tables', 'import')}>
          Import prompts
        </a>
      </div>
    );
  }
  return (
    <Select
      label="Prompts"
      hint={whyNoPrompt(deck, tables)}
      value={deck.table?.id}
      options={[
        { value: undefined, label: 'None' },
        ...gone.map(({ id, name }) => ({ value: id, label: `${name} (gone)` })),
        ...cardTables.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onChange={tie}
    />
  );
}

interface Tool {
  label: string;
  Icon: typeof Plus;
  run: () => unknown;
}

function Tools({ tools }: { tools: Tool[] }) {
  return (
    <div class="side-buttons">
      {tools.map(({ label, Icon, run }, index) => (
        <button key={index} class="button list-button" onClick={() => run()}>
          <Icon size={18} /> {label}
        </button>
      ))}
    </div>
  );
}

function startDeck() {
  if (sideDecks().length < SIDE_LIMITS.decks) openSheet(<NewDeckSheet />);
  else complain('A campaign keeps eight side decks. Delete one first.');
}

/** Which deck is on the table, what it holds, and all that can be done to it. */
export function DeckSheet() {
  const deck = currentDeck();
  const decks = sideDecks();
  const chosen = { deck: deck.id };
  const onStage = (rule: typeof gatherDeck) => () => actAndTell(rule, chosen);

  const startPile = () =>
    openSheet(
      <NameSheet
        title="New pile"
        form="new-side-pile"
        placeholder="Kings"
        onSave={(name) => act(newPile, { ...chosen, name })}
      />,
    );
  const rename = () =>
    openSheet(
      <NameSheet
        title="Rename side deck"
        form={`side-deck.${deck.id}`}
        saved={deck.name}
        onSave={(name) => act(renameDeck, { ...chosen, name })}
      />,
    );

  return (
    <Sheet title={deck.name}>
      {decks.length > 1 && (
        <Choice
          label="Side deck"
          look="segments side-decks"
          options={decks.map(({ id, name }) => ({ value: id, label: name }))}
          value={deck.id}
          onChange={chooseDeck}
        />
      )}
      <small>
        {count(cardsOf(deck).length, 'card')}, {deck.pile.length} in the draw pile. Cards added in
        mid-game are shuffled in.
      </small>
      <PresetChoice
        value={cardsOf(deck)}
        onChange={(cards) => void act(chooseCards, { ...chosen, cards })}
      />
      <Prompts deck={deck} />
      <Tools
        tools={[
          { label: 'Choose cards', Icon: Grid3x3, run: () => openSheet(<ChooseCardsSheet />) },
          { label: 'Fetch a card', Icon: Search, run: () => openSheet(<FetchSheet />) },
          { label: 'Shuffle the discards', Icon: Shuffle, run: onStage(shuffleDiscards) },
          { label: 'Gather all and shuffle', Icon: RotateCcw, run: onStage(gatherDeck) },
        ]}
      />
      <h3>Piles</h3>
      <Tools
        tools={[
          ...placesOf(deck)
            .filter(({ id }) => id !== 'faceUp')
            .map(({ id, name, cards }) => ({
              label: `${name} · ${cards.length}`,
              Icon: Layers,
              run: () => openSheet(<PlaceSheet id={id} />),
            })),
          { label: 'New pile', Icon: Plus, run: startPile },
        ]}
      />
      <h3>Decks</h3>
      <Tools
        tools={[
          { label: 'New side deck', Icon: Plus, run: startDeck },
          { label: 'Rename this deck', Icon: Pencil, run: rename },
          { label: 'Delete this deck', Icon: Trash2, run: onStage(deleteDeck) },
        ]}
      />
    </Sheet>
  );
}
