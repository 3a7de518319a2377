import { FairSearch, laddersIn } from '../../../../ui/bestiary/fair-encounter';
import type { EncounterWanted } from '../../../../ui/state/games';
import { meetingsWith } from '../../rules/forecast';
import { abs12 } from '../../rules/game';
import { catalogue, standInFrom } from './creatures';
import { viewAsMet } from './shown-creature';

export default function HabitatEncounter({ habitats, ...wanted }: EncounterWanted) {
  const loaded = catalogue.value;
  if (!loaded) return null;
  const ladders = laddersIn(
    habitats,
    loaded.species,
    (creature) => creature.habitats,
    (creature) => meetingsWith(creature, loaded.templates),
  );
  return (
    <FairSearch
      rules={abs12}
      standIn={standInFrom(loaded)}
      stage="bestiary"
      prepare={viewAsMet}
      {...ladders}
      {...wanted}
    />
  );
}
