import { computed } from '@preact/signals';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../../../../rules/abs12/catalogue';
import type { Description } from '../../../../rules/abs12/descriptions';
import type { Species } from '../../../../rules/abs12/species/species';
import { refuse } from '../../../../rules/refusal';
import { overlay, shelf } from '../../../../storage/library';
import { liveSignal } from '../../../app/live';
import { attempt, toast } from '../../../app/notices';

/** The player's own creatures and variants, and edits under a house creature's id. */
export const creatureShelf = shelf<Species>('abs12-species');

export const descriptionShelf = shelf<Description>('abs12-description');

const stored = liveSignal(() => creatureShelf.list());
const storedDescriptions = liveSignal(() => descriptionShelf.list());

/** Ours with the player's laid over it; undefined until storage has answered. */
export const catalogue = computed((): Catalogue | undefined => {
  const [species, descriptions] = [stored.value, storedDescriptions.value];
  if (!species || !descriptions) return undefined;
  return {
    ...BUILT_IN_CATALOGUE,
    species: overlay(BUILT_IN_CATALOGUE.species, species),
    descriptions: overlay(BUILT_IN_CATALOGUE.descriptions, descriptions),
  };
});

/** The badge of a description that the player wrote or changed. */
export function descriptionOwnership(id: string): 'Yours' | 'Edited' | undefined {
  if (!storedDescriptions.value?.some((description) => description.id === id)) return undefined;
  return BUILT_IN_CATALOGUE.descriptions.some((each) => each.id === id) ? 'Edited' : 'Yours';
}

/** The badge of a creature that the player made or changed. */
export function ownership(id: string): 'Yours' | 'Edited' | undefined {
  if (!stored.value?.some((creature) => creature.id === id)) return undefined;
  return BUILT_IN_CATALOGUE.species.some((creature) => creature.id === id) ? 'Edited' : 'Yours';
}

/** Checks and stores a creature. True if it was saved. */
export function saveCreature(creature: Species): Promise<boolean> {
  return attempt(async () => {
    const { parseSpecies } = await import('../../../../rules/abs12/species/schema');
    const parsed = parseSpecies(creature);
    if ('problem' in parsed) refuse(parsed.problem);
    await creatureShelf.save(parsed.species);
    toast(`Saved ${parsed.species.name}.`);
  });
}

/** Deletes the player's creature, or their edit of one of ours, and offers it back. */
export function removeCreature(creature: Species): Promise<boolean> {
  const done = ownership(creature.id) === 'Edited' ? 'Dropped your edit of' : 'Deleted';
  return attempt(async () => {
    await creatureShelf.remove(creature.id);
    toast(`${done} ${creature.name}.`, {
      label: 'Put back',
      run: () => void saveCreature(creature),
    });
  });
}
