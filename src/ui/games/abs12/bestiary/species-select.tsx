import { HUMANOID_SPECIES } from '../../../../rules/abs12/descriptions';
import { Select } from '../../../components/fields';
import { bound } from '../../../components/form-sheet';
import { optionsOf } from '../../../components/options';
import { humanoidSpecies } from './view';

export function SpeciesSelect() {
  return (
    <Select label="Species" options={optionsOf(HUMANOID_SPECIES)} {...bound(humanoidSpecies)} />
  );
}
