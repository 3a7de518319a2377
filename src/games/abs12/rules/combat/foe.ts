import { newSheet } from '../sheet';
import type { Species } from '../species/species';
import type { Template } from '../templates';

/** A creature as it joins a fight, without what only the bestiary needs. */
export function foeOf(creature: Species, name: string, templates: Template[], el: number) {
  const { id: _id, usualEl: _el, habitats: _where, blurb: _blurb, ...rest } = creature;
  const { boss: _boss, templates: _templates, ...build } = rest;
  return { name, picture: build.picture, sheet: newSheet(build, templates, el, build.name) };
}
