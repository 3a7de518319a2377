import { ChevronLeft, Pencil } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { capital, numeral } from '../../../../engine/words';
import { Forecast } from '../../../../ui/forecast/forecast';
import { Stepper } from '../../../../ui/kit/fields';
import { attempt } from '../../../../ui/kit/notices';
import { openSheet } from '../../../../ui/kit/sheets';
import { addToFight } from '../../../../ui/party/add-to-fight';
import { Screen } from '../../../../ui/screen/screen';
import { hrefTo } from '../../../../ui/state/route';
import { templateEffects, type TemplateEffect } from '../../rules/abilities';
import type { Catalogue } from '../../rules/catalogue';
import { foeOf } from '../../rules/combat/foe';
import { abs12 } from '../../rules/game';
import { MAX_EL } from '../../rules/levels';
import { statsAt } from '../../rules/stats';
import { retitled, templatesById } from '../../rules/templates';
import { BestiaryHelp } from './bestiary-help';
import { houseDescriptions, ownership } from './creatures';
import { SpeciesSelect } from './species-select';
import { standInFrom } from './stand-in';
import { Fact, StatBlock } from './stat-block';
import { TemplateChips } from './template-chips';
import { VariantSheet } from './variant-sheet';
import { MOST_AT_ONCE, view, type Subject, type View } from './view';

function Effect({ effect: { template, added, removed } }: { effect: TemplateEffect }) {
  return (
    <li>
      <b>{template.name}</b>
      {added.length > 0 && <span class="good"> adds {added.join(', ')}</span>}
      {added.length > 0 && removed.length > 0 && ';'}
      {removed.length > 0 && <span class="bad"> removes {removed.join(', ')}</span>}
      {added.length + removed.length === 0 && ' changes nothing at this level'}.
    </li>
  );
}

export function CreaturePage({
  id,
  catalogue,
  creature,
  description,
}: Subject & { id: string; catalogue: Catalogue }) {
  const current: View = view.value.id === id ? view.value : { id };
  useLayoutEffect(() => void (view.value = current), []);
  const { el = creature.usualEl, templates: chosen = creature.templates, number = 1 } = current;
  const change = (changes: Partial<View>) => (view.value = { ...current, ...changes });

  const templates = templatesById(catalogue.templates, chosen);
  const stats = statsAt(creature, templates, el);
  const name = retitled(
    creature.name,
    templatesById(catalogue.templates, creature.templates),
    templates,
  );
  const variant = { ...creature, name, usualEl: el, templates: chosen };
  const foe = foeOf(creature, name, templates, el);
  const limbs = [creature.hands && 'hands', creature.wings && 'wings'].filter(Boolean);

  const mark =
    (description ? houseDescriptions.ownership(id) : ownership(id)) ??
    (description?.house === false ? 'ABS12 stats' : 'House stats');

  async function print() {
    const { printCreature } = await import('./print-creature');
    await printCreature(variant, stats, mark);
  }

  return (
    <Screen
      help={<BestiaryHelp />}
      action={{
        label: 'Add to fight',
        run: () => addToFight(abs12, foe, number),
      }}
      top={
        <div class="bestiary-bar">
          <a class="text-button" href={hrefTo('bestiary')}>
            <ChevronLeft size={18} /> All creatures
          </a>
          <small>{mark}</small>
          <a class="text-button" href={hrefTo('bestiary', id, 'edit')}>
            <Pencil size={16} /> Edit
          </a>
        </div>
      }
      options={
        <>
          <TemplateChips
            templates={catalogue.templates}
            value={chosen}
            onChange={(ids) => change({ templates: ids })}
          />
          <div class="creature-steppers">
            <Stepper
              label="Experience level"
              noun="level"
              max={MAX_EL}
              value={el}
              format={(level) => `EL ${level}`}
              onChange={(level) => change({ el: level })}
            />
            <Stepper
              label="How many"
              noun="number"
              min={1}
              max={MOST_AT_ONCE}
              value={number}
              format={(many) => `× ${many}`}
              onChange={(many) => change({ number: many })}
            />
          </div>
        </>
      }
    >
      {description && <SpeciesSelect />}
      <StatBlock
        build={variant}
        stats={stats}
        before={statsAt(creature, [], el)}
        forecast={
          <Forecast rules={abs12} foes={{ foe, number }} standIn={standInFrom(catalogue)} />
        }
      >
        <Fact name="Build cost">{numeral(stats.cost)}</Fact>
        <Fact name="Body">{capital([creature.body, ...limbs].join(', '))}</Fact>
        {!description && (
          <Fact name="Usually">
            {[`EL ${creature.usualEl}${creature.boss ? ' boss' : ''}`, ...creature.habitats].join(
              ', ',
            )}
          </Fact>
        )}
      </StatBlock>
      {templates.length > 0 && (
        <ul class="template-effects">
          {templateEffects(creature, templates, el).map((effect) => (
            <Effect key={effect.template.id} effect={effect} />
          ))}
        </ul>
      )}
      {creature.blurb && <p class="creature-blurb">{creature.blurb}</p>}
      <div class="creature-buttons">
        <button class="button" onClick={() => openSheet(<VariantSheet variant={variant} />)}>
          Save variant
        </button>
        <button class="button" onClick={() => void attempt(print, 'Not printed.')}>
          Print
        </button>
      </div>
    </Screen>
  );
}
