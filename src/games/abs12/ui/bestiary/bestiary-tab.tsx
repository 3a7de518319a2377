import { Screen } from '../../../../ui/screen/screen';
import { useLive } from '../../../../ui/state/live';
import { goTo, route } from '../../../../ui/state/route';
import './bestiary.css';
import { CreatureForm } from './creature-form';
import { catalogue, houseSpecies } from './creatures';
import { findSubject } from './shown-creature';
import { SpeciesList } from './species-list';
import { SpeciesPage } from './species-page';

function Missing({ id }: { id: string }) {
  // One that was saved a moment ago is in storage before it is in the catalogue.
  const gone = useLive(async () => !(await houseSpecies.isStored(id)), [id]);
  return (
    <Screen action={{ label: 'All creatures', run: () => goTo('bestiary') }}>
      {gone && (
        <p class="bestiary-empty" role="alert">
          This creature is not in the bestiary. It may have been deleted.
        </p>
      )}
    </Screen>
  );
}

const routeTo = (id?: string) => (id ? ['bestiary', id] : ['bestiary']);

/** `#/bestiary`, `#/bestiary/new`, `#/bestiary/wolf` and `#/bestiary/wolf/edit`. */
export default function BestiaryTab() {
  const [tab, ...path] = route.value;
  const [id, mode] = tab === 'bestiary' ? path : [];
  const loaded = catalogue.value;
  if (!id || !loaded) return <SpeciesList catalogue={loaded} />;
  if (id === 'new') return <CreatureForm key={id} id={id} catalogue={loaded} routeTo={routeTo} />;

  const subject = findSubject(loaded, id);
  if (!subject) return <Missing key={id} id={id} />;
  return mode === 'edit' ? (
    <CreatureForm
      key={id}
      id={id}
      catalogue={loaded}
      original={subject.creature}
      routeTo={routeTo}
    />
  ) : (
    <SpeciesPage key={id} id={id} catalogue={loaded} {...subject} />
  );
}
