import type { Catalogue } from '../../../../rules/abs12/catalogue';
import {
  humanoidBuild,
  type Description,
  type HumanoidSpecies,
} from '../../../../rules/abs12/descriptions';
import { PLAIN_SPECIES, type Species } from '../../../../rules/abs12/species/species';
import type { TemplateId } from '../../../../rules/abs12/templates';
import { remembered } from '../../../app/remembered';

/** How one creature is being looked at. What is missing is as the creature usually is. */
export interface View {
  id: string;
  el?: number;
  number?: number;
  templates?: TemplateId[];
}

export const view = remembered<View>('bestiary.view', { id: '' });

export const humanoidSpecies = remembered<HumanoidSpecies>('bestiary.humanoid', 'human');

export interface Subject {
  creature: Species;
  /** Set for a humanoid, which is put together on the spot and has no id to be stored under. */
  description?: Description;
}

export function findSubject(catalogue: Catalogue, id: string): Subject | undefined {
  const creature = catalogue.species.find((each) => each.id === id);
  if (creature) return { creature };
  const description = catalogue.descriptions.find((each) => each.id === id);
  if (!description) return undefined;
  const build = humanoidBuild(humanoidSpecies.value, description, catalogue.weapons);
  return {
    description,
    creature: { ...PLAIN_SPECIES, ...build, blurb: description.blurb, habitats: ['town'] },
  };
}
