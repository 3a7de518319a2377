import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Met } from '../../../../engine/party/forecast-fair';
import { capital, count } from '../../../../engine/words';
import { FairEncounter } from '../../../../ui/forecast/fair-encounter';
import { Picture } from '../../../../ui/kit/pictures/picture';
import { ResultView } from '../../../../ui/kit/result/result';
import { Screen } from '../../../../ui/screen/screen';
import { act } from '../../../../ui/state/act';
import { shownOn } from '../../../../ui/state/campaign';
import { hrefTo } from '../../../../ui/state/route';
import type { Catalogue } from '../../rules/catalogue';
import { HUMANOID_SPECIES, humanoidBuild } from '../../rules/descriptions';
import { drawEncounter } from '../../rules/encounter';
import { asMet, findCreatures, matchesSearch } from '../../rules/find-creatures';
import { meetingsWith } from '../../rules/forecast';
import { abs12 } from '../../rules/game';
import type { Species } from '../../rules/species/species';
import { BestiaryHelp } from './bestiary-help';
import { houseDescriptions, ownership } from './creatures';
import {
  clearFilters,
  FilterRow,
  filters,
  putAway,
  putEncounterAway,
  search,
  SearchRow,
} from './list-filters';
import { SpeciesSelect } from './species-select';
import { standInFrom } from './stand-in';
import { humanoidSpecies, view } from './view';

interface RowProps {
  id: string;
  name: string;
  picture: string;
  undead?: boolean;
  detail: string;
  onOpen?: () => void;
  children?: ComponentChildren;
}

function Row({ id, name, picture, undead, detail, onOpen, children }: RowProps) {
  function open() {
    view.value = { id, el: filters.value.level };
    onOpen?.();
  }
  return (
    <li>
      <a href={hrefTo('bestiary', id)} onClick={open}>
        <Picture id={picture} undead={undead} />
        <span class="caption-of">
          <b>{name}</b> <small>{detail}</small>
        </span>{' '}
        {children}
      </a>
    </li>
  );
}

function CreatureRow({ creature, catalogue }: { creature: Species; catalogue: Catalogue }) {
  const { id, name, picture, size, boss, usualEl } = creature;
  const { kind } = asMet(creature, catalogue.templates);
  const badge = ownership(id) ?? (boss && 'Boss');
  return (
    <Row
      id={id}
      name={name}
      picture={picture}
      undead={kind === 'undead'}
      detail={`${capital(size)} ${kind}`}
    >
      {badge && <span class="badge">{badge}</span>} <small>EL {usualEl}</small>
    </Row>
  );
}

/** Humanoids live anywhere, at any level. Searching for "orc" shows every description as an orc. */
function findHumanoids({ descriptions, weapons }: Catalogue) {
  const { mine, size } = filters.value;
  const listed = descriptions.filter(({ id }) => !mine || houseDescriptions.ownership(id));
  return listed.flatMap((description) =>
    [humanoidSpecies.value, ...HUMANOID_SPECIES]
      .map((species) => ({
        species,
        description,
        build: humanoidBuild(species, description, weapons),
      }))
      .filter(
        ({ build }) =>
          (!size || build.size === size) && matchesSearch(`${build.name} humanoid`, search.value),
      )
      .slice(0, 1),
  );
}

function Humanoids({ found }: { found: ReturnType<typeof findHumanoids> }) {
  return (
    <>
      <h2 class="bestiary-heading">Humanoids</h2>
      {!search.value && !filters.value.size && <SpeciesSelect />}
      <ul class="creature-list">
        {found.map(({ species, description: { id, name, picture, armor } }) => (
          <Row
            key={id}
            id={id}
            name={name}
            picture={picture}
            detail={`${capital(species)} in ${armor}`}
            onOpen={() => (humanoidSpecies.value = species)}
          >
            {houseDescriptions.ownership(id) && (
              <span class="badge">{houseDescriptions.ownership(id)}</span>
            )}
          </Row>
        ))}
      </ul>
    </>
  );
}

function prepare({ speciesId: id, el, number }: Met) {
  view.value = { id, el, number };
}

function LatestEncounter({ creatures }: { creatures: readonly Species[] }) {
  const result = shownOn<Met>('bestiary');
  if (!result?.data || result.id === putAway.value) return null;
  const drawn = result.data;
  const id = drawn.speciesId;
  const met = creatures.find((creature) => creature.id === id);
  const stats = met && (
    <a class="chip" href={hrefTo('bestiary', id)} onClick={() => prepare(drawn)}>
      <Picture id={met.picture} /> See its stats
    </a>
  );
  return (
    <div class="panel encounter">
      <ResultView compact result={result} offers={stats} />
      <button class="icon-button" aria-label="Put away" onClick={putEncounterAway}>
        <X size={18} />
      </button>
    </div>
  );
}

let scrolledTo = 0;

/** Coming back from a creature finds the list where it was left. A new list starts at its top. */
function useKeptScroll(ready: boolean, listing: unknown[]) {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => content.current?.parentElement?.scrollTo(0, 0), listing);
  useLayoutEffect(() => {
    const stage = content.current?.parentElement;
    if (!ready || !stage) return undefined;
    stage.scrollTo(0, scrolledTo);
    const keep = () => (scrolledTo = stage.scrollTop);
    stage.addEventListener('scroll', keep, { passive: true });
    return () => stage.removeEventListener('scroll', keep);
  }, [ready]);
  return content;
}

export function CreatureList({ catalogue }: { catalogue?: Catalogue }) {
  const { mine, ...chosen } = filters.value;
  const filter = { ...chosen, text: search.value };
  const creatures = catalogue?.species.filter(({ id }) => !mine || ownership(id)) ?? [];
  const templates = catalogue?.templates ?? [];
  const found = findCreatures(creatures, filter, templates);
  const humanoids = catalogue ? findHumanoids(catalogue) : [];
  const content = useKeptScroll(!!catalogue, [
    filters.value,
    search.value,
    shownOn('bestiary')?.id,
  ]);

  return (
    <Screen
      help={<BestiaryHelp />}
      top={<SearchRow />}
      options={<FilterRow />}
      action={{
        label: 'Draw encounter',
        disabled: !catalogue,
        repeats: true,
        run: () => act(drawEncounter, { creatures, filter, templates }),
      }}
    >
      <div ref={content} class="stack">
        {catalogue && <LatestEncounter creatures={catalogue.species} />}
        {catalogue && found.length > 0 && (
          <>
            <FairEncounter
              rules={abs12}
              standIn={standInFrom(catalogue)}
              stage="bestiary"
              ladders={() => found.map((each) => meetingsWith(each, templates, filter.level))}
              prepare={prepare}
            />
            <h2 class="bestiary-heading">{count(found.length, 'creature')}</h2>
            <ul class="creature-list">
              {found.map((creature) => (
                <CreatureRow key={creature.id} creature={creature} catalogue={catalogue} />
              ))}
            </ul>
          </>
        )}
        {humanoids.length > 0 && <Humanoids found={humanoids} />}
        {catalogue && found.length + humanoids.length === 0 && (
          <div class="bestiary-empty">
            <p>
              {creatures.length === 0
                ? 'Creatures that you make, edit or save as variants will be here.'
                : 'No creature fits.'}
            </p>
            <button class="button" onClick={clearFilters}>
              Show all
            </button>
          </div>
        )}
      </div>
    </Screen>
  );
}
