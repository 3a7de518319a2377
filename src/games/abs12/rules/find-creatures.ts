import { fold } from '../../../engine/words';
import { applyTemplate } from './apply-templates';
import type { Build, Size } from './build';
import { listRanks, mergeRanks } from './levels';
import { POWER_NOUNS, POWER_VERBS } from './power-words';
import { SPECIAL_VERBS, VERB_IDS } from './special-verbs';
import type { Species } from './species/species';
import type { Habitat } from '../../../engine/party/habitats';
import { inApplyingOrder, isUndead, templatesById, type Template } from './templates';

export interface CreatureFilter {
  text?: string;
  habitat?: Habitat;
  size?: Size;
  /** Keeps those whose usual EL is within 1 of this or, failing any, the nearest. */
  level?: number;
}

/** Whether each word typed starts a word of the text, so "ant" finds no plant. */
export function matchesSearch(text: string, search: string): boolean {
  const wordsOf = (words: string) => fold(words).split(/[\s/()-]+/);
  const words = wordsOf(text);
  return wordsOf(search).every((typed) => words.some((word) => word.startsWith(typed)));
}

/** A creature with what its templates give it, and without what they take away. */
export function asMet(creature: Species, all: readonly Template[]): Species {
  const templates = inApplyingOrder(templatesById(all, creature.templates));
  const build = templates.reduce<Build>(
    (built, template) => applyTemplate(built, template, creature.usualEl),
    creature,
  );
  return { ...creature, ...build, kind: templates.some(isUndead) ? 'undead' : creature.kind };
}

function searchText(creature: Species): string {
  const verbs = listRanks(VERB_IDS, mergeRanks(VERB_IDS, creature.inborn, creature.trained));
  return [
    creature.name,
    creature.kind,
    creature.size,
    creature.boss ? 'boss' : '',
    ...creature.habitats,
    ...creature.attacks.map(({ name }) => name),
    ...verbs.map(({ id }) => SPECIAL_VERBS[id].name),
    ...listRanks(POWER_VERBS, creature.powerVerbs).map(({ id }) => id),
    ...listRanks(POWER_NOUNS, creature.powerNouns).map(({ id }) => id),
  ].join(' ');
}

function nearLevel(creatures: Species[], level: number): Species[] {
  const gap = ({ usualEl }: Species) => Math.abs(usualEl - level);
  const widest = Math.max(1, Math.min(...creatures.map(gap)));
  return creatures.filter((creature) => gap(creature) <= widest);
}

/** In alphabetical order, which is also how an encounter's die reads them. */
export function findCreatures(
  creatures: readonly Species[],
  filter: CreatureFilter,
  templates: readonly Template[],
): Species[] {
  const { text, habitat, size, level } = filter;
  const found = creatures
    .filter((creature) => !habitat || creature.habitats.includes(habitat))
    .filter((creature) => !size || creature.size === size)
    .filter(
      (creature) =>
        !text ||
        fold(creature.name).includes(fold(text.trim())) ||
        matchesSearch(searchText(asMet(creature, templates)), text),
    )
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  return level === undefined ? found : nearLevel(found, level);
}
