import { ChevronLeft } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Catalogue } from '../../../../rules/abs12/catalogue';
import { PLAIN_SPECIES, type Species } from '../../../../rules/abs12/species/species';
import { statsAt } from '../../../../rules/abs12/stats';
import { templatesById } from '../../../../rules/abs12/templates';
import { naturalAttack } from '../../../../rules/abs12/weapons';
import { numeral } from '../../../../rules/words';
import { newId } from '../../../../storage/random';
import { toast } from '../../../app/notices';
import { remembered } from '../../../app/remembered';
import { hrefTo, redirectTo } from '../../../app/route';
import { Screen } from '../../../shell/screen';
import { BestiaryHelp } from './bestiary-help';
import { CreatureFields } from './creature-fields';
import { ownership, removeCreature, saveCreature } from './creatures';
import { view } from './view';

const BLANK: Species = { ...PLAIN_SPECIES, attacks: [naturalAttack('Bite', 2)] };

/** Unsaved forms by their id in the route, so that leaving the page loses nothing. */
const drafts = remembered<Record<string, Species | undefined>>('bestiary.drafts', {});

interface Props {
  id: string;
  catalogue: Catalogue;
  /** Missing for a new creature. */
  original?: Species;
}

export function CreatureForm({ id, catalogue, original }: Props) {
  const draft = drafts.value[id];
  const creature = draft ?? original ?? BLANK;
  const setDraft = (next?: Species) => (drafts.value = { ...drafts.value, [id]: next });
  // Chosen once, so that a double tap saves one creature.
  const [savedId] = useState(() => creature.id || newId());
  const owned = ownership(id);
  const { life, defense, speed, cost } = statsAt(
    creature,
    templatesById(catalogue.templates, creature.templates),
    creature.usualEl,
  );

  function leave(...path: string[]) {
    setDraft(undefined);
    view.value = { id: '' };
    redirectTo('bestiary', ...path);
  }

  async function save() {
    const untouched = !draft && !!original?.id;
    if (untouched || (await saveCreature({ ...creature, id: savedId }))) leave(savedId);
  }

  async function remove(stored: Species) {
    if (await removeCreature(stored)) leave(...(owned === 'Edited' ? [id] : []));
  }

  function discard() {
    setDraft(undefined);
    toast('Changes discarded.', { label: 'Put back', run: () => void setDraft(draft) });
  }

  return (
    <Screen
      help={<BestiaryHelp />}
      action={{ label: 'Save creature', run: save }}
      top={
        <div class="bestiary-bar">
          <a class="text-button" href={original ? hrefTo('bestiary', id) : hrefTo('bestiary')}>
            <ChevronLeft size={18} /> Back
          </a>
          <h2 class="bestiary-heading">{original?.id ? 'Edit creature' : 'New creature'}</h2>
          <button class="text-button" disabled={!draft} onClick={discard}>
            Discard
          </button>
        </div>
      }
      options={
        <p class="form-preview">
          EL {creature.usualEl}: Life <b>{life.value}</b> · Defense <b>{defense.value}</b> · Speed{' '}
          <b>{speed.value}</b> · Cost <b>{numeral(cost)}</b>
        </p>
      }
    >
      <CreatureFields catalogue={catalogue} creature={creature} onChange={setDraft} />
      {original && owned && (
        <button class="button" onClick={() => void remove(original)}>
          {owned === 'Edited' ? 'Restore the original' : 'Delete creature'}
        </button>
      )}
    </Screen>
  );
}
