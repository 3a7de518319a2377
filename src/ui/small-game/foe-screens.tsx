import { signal } from '@preact/signals';
import { ChevronLeft, Pencil, Printer } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { drawFoe, type Foe } from '../../engine/party/foe';
import type { Meeting, Met } from '../../engine/party/forecast-fair';
import type { Shapes } from '../../engine/party/party';
import { unengaged } from '../../engine/party/roster';
import { fold } from '../../engine/words';
import { FairEncounter } from '../forecast/fair-encounter';
import { Forecast } from '../forecast/forecast';
import '../kit/creatures.css';
import { Stepper } from '../kit/fields';
import { attempt } from '../kit/notices';
import { Picture } from '../kit/pictures/picture';
import { ResultView } from '../kit/result/result';
import { openSheet } from '../kit/sheets';
import { addToFight } from '../party/add-to-fight';
import { Screen } from '../screen/screen';
import { act } from '../state/act';
import { shownOn } from '../state/campaign';
import { hrefTo, route } from '../state/route';
import { GuideSheet, printed } from './character-views';
import { FoeEditor } from './foe-editor';
import type { GameProps } from './small-game';
import { Lists, StatList } from './stat-list';

const MOST_AT_ONCE = 12;

/** The group that was last drawn or counted out. */
const group = signal<Met | undefined>(undefined);

const groupsOf = (foe: Foe): Meeting[] =>
  Array.from({ length: MOST_AT_ONCE }, (_, at) => ({
    id: foe.id,
    blurb: foe.blurb,
    foe,
    number: at + 1,
  }));

const reveal = (element: Element | null) => element?.scrollIntoView({ block: 'nearest' });

function FoePage<S extends Shapes>({ game, foe }: GameProps<S> & { foe: Foe<S['sheet']> }) {
  const number = group.value?.speciesId === foe.id ? (group.value.number ?? 1) : 1;
  const { rules } = game;
  const { name, picture, blurb, sheet } = foe;
  const mark = game.foes.ownership(foe.id) ?? 'House stats';

  async function print() {
    const { printSheet } = await import('../print/print-sheet');
    const blank = { conditions: [], notes: blurb };
    const gauges = rules.gauges({
      ...foe,
      ...blank,
      ...unengaged(rules),
      role: 'foe',
      mourned: false,
    });
    await printSheet({ ...printed(game, sheet), ...blank, name, picture, mark, gauges });
  }

  return (
    <Screen
      help={<GuideSheet game={game} />}
      action={{ label: 'Add to fight', run: () => addToFight(rules, foe, number) }}
      top={
        <div class="bestiary-bar">
          <a class="text-button" href="#/bestiary">
            <ChevronLeft size={18} /> All creatures
          </a>
          <small>{mark}</small>
          <button
            class="text-button"
            onClick={() => openSheet(<FoeEditor game={game} foe={foe} />)}
          >
            <Pencil size={16} /> Edit
          </button>
        </div>
      }
      options={
        <Stepper
          label="How many"
          noun="number"
          min={1}
          max={MOST_AT_ONCE}
          value={number}
          onChange={(many) => (group.value = { speciesId: foe.id, number: many })}
        />
      }
    >
      <article class="panel stack hero">
        <header>
          <Picture id={picture} />
          <div>
            <h2>{name}</h2>
            <p class="muted">
              {[foe.boss && 'Boss', game.summary(sheet)].filter(Boolean).join(' · ')}
            </p>
          </div>
        </header>
        <StatList stats={game.stats(sheet)} />
        <Forecast rules={rules} foes={{ foe, number }} />
        <Lists lists={game.lists(sheet)} />
      </article>
      {blurb && <p class="creature-blurb">{blurb}</p>}
      <button class="button" onClick={() => void attempt(print, 'Not printed.')}>
        <Printer size={18} /> Print
      </button>
    </Screen>
  );
}

function FoeList<S extends Shapes>({ game, foes }: GameProps<S> & { foes: Foe<S['sheet']>[] }) {
  const [search, setSearch] = useState('');
  const found = foes.filter(({ name }) => fold(name).includes(fold(search.trim())));
  const result = shownOn<{ foe: string } | Met>('foes');
  const data = result?.data;
  const drawn = data && 'foe' in data ? { speciesId: data.foe } : data;
  const met = foes.find(({ id }) => id === drawn?.speciesId);

  return (
    <Screen
      help={<GuideSheet game={game} />}
      action={{ label: 'Draw encounter', run: () => act(drawFoe, { foes: found }), repeats: true }}
      options={
        <div class="bestiary-search">
          <input
            class="input"
            type="search"
            aria-label="Search creatures"
            placeholder="Search creatures"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <button class="button" onClick={() => openSheet(<FoeEditor game={game} />)}>
            New foe
          </button>
        </div>
      }
    >
      {result && met && (
        <div class="panel" key={result.id} ref={reveal}>
          <ResultView
            result={result}
            compact
            offers={
              <a
                class="chip"
                href={hrefTo('bestiary', met.id)}
                onClick={() => (group.value = drawn)}
              >
                See its stats
              </a>
            }
          />
        </div>
      )}
      {found.length > 0 && (
        <FairEncounter
          rules={game.rules}
          stage="foes"
          ladders={() => found.map(groupsOf)}
          prepare={(fair) => (group.value = fair)}
        />
      )}
      {found.length === 0 && <p class="muted padded">No creature fits.</p>}
      <ul class="creature-list" hidden={found.length === 0}>
        {found.map((foe) => (
          <li key={foe.id}>
            <a href={hrefTo('bestiary', foe.id)}>
              <Picture id={foe.picture} />
              <span class="caption-of">
                <b>{foe.name}</b> <small>{game.summary(foe.sheet)}</small>
              </span>
              <span class="badge">
                {game.foes.ownership(foe.id) ?? (foe.boss ? 'Boss' : 'House')}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Screen>
  );
}

export function FoeScreens<S extends Shapes>({ game }: GameProps<S>) {
  const foes = game.foes.all.value;
  const foe = foes?.find(({ id }) => id === route.value[1]);
  if (!foes)
    return (
      <Screen action={{ label: 'Draw encounter', run: () => {}, disabled: true }}>{null}</Screen>
    );
  return foe ? <FoePage key={foe.id} game={game} foe={foe} /> : <FoeList game={game} foes={foes} />;
}
