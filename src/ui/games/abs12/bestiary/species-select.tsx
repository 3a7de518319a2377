import { HUMANOID_SPECIES } from '../../../../rules/abs12/descriptions';
import { Select } from '../../../components/fields';
import { optionsOf } from '../../../components/options';
import { humanoidSpecies } from './view';

export function SpeciesSelect() {
  return (
    <Select
      label="Species"
      options={optionsOf(HUMANOID_SPECIES)}
      value={humanoidSpecies.value}
      onChange={(species) => (humanoidSpecies.value = species)}
    />
  );
}
