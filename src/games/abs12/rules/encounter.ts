import { refuse } from '../../../engine/refusal';
import type { Play } from '../../../engine/rule';
import { capital, count } from '../../../engine/words';
import { findCreatures, type CreatureFilter } from './find-creatures';
import { newSheet } from './sheet';
import { buildOf, type Species } from './species/species';
import type { Template } from './templates';

export interface DrawEncounter {
  creatures: readonly Species[];
  filter: CreatureFilter;
  templates: readonly Template[];
}

/** One die with a side for each creature that fits. It is met at the level asked for, if any. */
export function drawEncounter(play: Play, { creatures, filter, templates }: DrawEncounter): void {
  const { draw } = play;
  const found = findCreatures(creatures, filter, templates);
  const place = found.length > 1 ? draw.lookUp(() => draw.roll(found.length, 'encounter')) : 1;
  const met =
    found[place - 1] ??
    refuse('No creature fits the search and filters. Clear one and draw again.');
  const data = { speciesId: met.id, el: filter.level ?? met.usualEl };
  play.report(
    {
      kind: 'encounter',
      prompt: filter.habitat ? `${capital(filter.habitat)} encounter` : 'Encounter',
      headline: met.name,
      meaning: met.blurb,
      sum: `Level ${data.el}${met.boss ? ' boss' : ''} · number ${place} of ${count(found.length, 'creature')}`,
      data,
    },
    'bestiary',
  );
}

/** A creature as it joins a fight. */
export function foeOf(creature: Species, name: string, templates: Template[], el: number) {
  const build = buildOf(creature);
  return { name, picture: build.picture, sheet: newSheet(build, templates, el, build.name) };
}
