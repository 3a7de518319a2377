import { useState } from 'preact/hooks';
import type { Character, Shapes } from '../../../rules/party/party';
import { editSheet } from '../../../rules/party/sheets';
import { numeral } from '../../../rules/words';
import { goTo } from '../../app/route';
import { openSheet } from '../../app/sheets';
import { FormSheet } from '../../components/form-sheet';
import { Sheet } from '../../components/sheet';
import { HeroScreen } from '../../party/hero-screen';
import { submitInParty } from '../../party/party-actions';
import type { SheetContent } from '../../print/printed-sheet';
import { setChecker } from '../../situation/checker';
import type { CharacterOf, GameProps, SmallGame } from './small-game';
import { Lists, StatList } from './stat-list';

type Props<S extends Shapes> = GameProps<S> & CharacterOf<S>;

export function printed<S extends Shapes>(game: SmallGame<S>, sheet: S['sheet']): SheetContent {
  return {
    subtitle: game.summary(sheet),
    numbers: game.stats(sheet).map(({ label, value, note }) => ({
      label: note ? `${label} (${note})` : label,
      value: numeral(value),
    })),
    lists: game.lists(sheet),
    credit: game.credit,
  };
}

export function GuideSheet<S extends Shapes>({ game }: GameProps<S>) {
  return (
    <Sheet title="The rules in brief">
      <game.Guide />
      <small>{game.credit} Its foes are house content.</small>
    </Sheet>
  );
}

function changesIn<Sheet>(before: Sheet, after: Sheet): Partial<Sheet> {
  const changes: Partial<Sheet> = {};
  for (const key in after) if (after[key] !== before[key]) changes[key] = after[key];
  return changes;
}

function NumbersSheet<S extends Shapes>({ game, character }: Props<S>) {
  const [sheet, setSheet] = useState(character.sheet);
  const action = { id: character.id, changes: changesIn(character.sheet, sheet) };
  return (
    <FormSheet
      title={`${character.name}’s numbers`}
      action={{ label: 'Save', run: () => submitInParty(game.rules, editSheet<S>, action) }}
    >
      <game.SheetFields value={sheet} onChange={setSheet} />
    </FormSheet>
  );
}

function EditButton<S extends Shapes>(props: Props<S>) {
  return (
    <button class="button" onClick={() => openSheet(<NumbersSheet {...props} />)}>
      Edit any number
    </button>
  );
}

export function FighterDetails<S extends Shapes>({ game, character }: Props<S>) {
  return (
    <section class="panel stack">
      <StatList stats={game.stats(character.sheet)} />
      <Lists lists={game.lists(character.sheet)} />
      <EditButton game={game} character={character} />
    </section>
  );
}

function makeACheck({ id }: Character) {
  setChecker(id);
  goTo('situation');
}

export function HeroSheet<S extends Shapes>({ game, character }: Props<S>) {
  const { sheet } = character;
  const lists = game.lists(sheet);
  return (
    <HeroScreen
      rules={game.rules}
      character={character}
      help={<GuideSheet game={game} />}
      subtitle={game.summary(sheet)}
      stats={<StatList stats={game.stats(sheet)} />}
      conditions={game.conditions}
      printable={() => printed(game, sheet)}
      action={
        game.heroAction?.(character) ?? { label: 'Make a check', run: () => makeACheck(character) }
      }
    >
      {lists.some(({ entries }) => entries.length > 0) && (
        <div class="panel stack">
          <Lists lists={lists} />
        </div>
      )}
      <game.HeroPanels character={character} />
      <EditButton game={game} character={character} />
    </HeroScreen>
  );
}
