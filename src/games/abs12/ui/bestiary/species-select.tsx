import { Select } from '../../../../ui/kit/fields';
import { bound } from '../../../../ui/kit/form-sheet';
import { optionsOf } from '../../../../ui/kit/options';
import { HUMANOID_SPECIES } from '../../rules/descriptions';
import { humanoidSpecies } from './view';

export function SpeciesSelect() {
  return (
    <Select label="Species" options={optionsOf(HUMANOID_SPECIES)} {...bound(humanoidSpecies)} />
  );
}
