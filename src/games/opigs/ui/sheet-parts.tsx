import { X } from 'lucide-preact';
import { MOST_LABEL_LENGTH } from '../../../engine/party/sheet-form';
import { Choice } from '../../../ui/kit/choice';
import { Stepper, TextField, Toggle } from '../../../ui/kit/fields';
import { fieldsOf, FormSheet } from '../../../ui/kit/form-sheet';
import { openSheet } from '../../../ui/kit/sheets';
import { AddRow } from '../../../ui/small-game/add-row';
import { asItStands } from '../../../ui/small-game/as-it-stands';
import { NumberFields } from '../../../ui/small-game/number-fields';
import type { CharacterOf, SheetEditing } from '../../../ui/small-game/small-game';
import { useCampaignDraft } from '../../../ui/state/drafts';
import { submitInParty, tellInParty } from '../../../ui/state/party';
import { buy, dollars, gainMoney, solvePuzzle, withGear } from '../rules/career';
import { ATTRIBUTES, MOST_DOLLARS, SUNDRY, WEAPON_GRADES } from '../rules/charts';
import { opigs } from '../rules/game';
import { levelFor, type Opigs } from '../rules/sheet';
import type { Gear, Sheet } from '../schema';

function Shop({ character }: CharacterOf<Opigs>) {
  const { id, sheet } = asItStands(opigs, character);
  const draft = useCampaignDraft(`shop.${id}`, { bonus: 1, name: '' });
  const { bonus, name } = draft.value;
  return (
    <FormSheet
      title={`The shop: ${dollars(sheet.money)} to spend`}
      draft={draft}
      action={{ label: 'Buy', run: () => submitInParty(opigs, buy, { id, bonus, name }) }}
    >
      <Choice
        label="Wares"
        look="chips"
        options={[...WEAPON_GRADES, SUNDRY].map((ware) => ({
          value: ware.bonus,
          label: `${ware.name}${ware.bonus ? ` +${ware.bonus}` : ''}, ${dollars(ware.price)}`,
        }))}
        {...draft.field('bonus')}
      />
      <TextField
        label="What is it?"
        placeholder={bonus ? 'Frying pan' : 'Rope'}
        maxLength={MOST_LABEL_LENGTH}
        {...draft.field('name')}
      />
    </FormSheet>
  );
}

function Income({ character: { id } }: CharacterOf<Opigs>) {
  const draft = useCampaignDraft(`income.${id}`, { amount: 100 });
  const { amount } = draft.value;
  return (
    <FormSheet
      title="Money gained"
      draft={draft}
      action={{
        label: `Gain ${dollars(amount)}`,
        run: () => submitInParty(opigs, gainMoney, { id, amount }),
      }}
    >
      <p class="muted">Every $1,000 gained, all told, is worth 1 XP.</p>
      <Choice
        label="Amount"
        look="chips"
        options={[10, 50, 100, 500, 1000, 5000].map((value) => ({ value, label: dollars(value) }))}
        {...draft.field('amount')}
      />
      <Stepper
        label="Exactly"
        noun="amount"
        min={10}
        max={100_000}
        step={10}
        format={dollars}
        {...draft.field('amount')}
      />
    </FormSheet>
  );
}

export function HeroPanels({ character }: CharacterOf<Opigs>) {
  return (
    <div class="chips even-chips">
      <button class="button" onClick={() => openSheet(<Shop character={character} />)}>
        Shop
      </button>
      <button class="button" onClick={() => openSheet(<Income character={character} />)}>
        Gain money
      </button>
      <button
        class="button"
        onClick={() => void tellInParty(opigs, solvePuzzle, { id: character.id })}
      >
        Solved a puzzle
      </button>
    </div>
  );
}

function GearFields({ value: gear, onChange, typed }: SheetEditing<Gear[]>) {
  return (
    <>
      {gear.map((item) => {
        const field = fieldsOf(item, (edited) =>
          onChange(gear.map((each) => (each === item ? edited : each))),
        );
        return (
          <div key={item.name} class="panel" role="group" aria-label={item.name}>
            <div class="row">
              <h3>{item.name}</h3>
              <button
                class="icon-button"
                aria-label={`Drop ${item.name}`}
                onClick={() => onChange(gear.filter((each) => each !== item))}
              >
                <X size={20} />
              </button>
            </div>
            <Stepper label="Damage bonus" max={4} {...field('bonus')} />
            <Toggle label="Jammed" {...field('jammed')} />
          </div>
        );
      })}
      <AddRow
        label="A weapon or other gear"
        placeholder="Frying pan"
        typed={typed}
        add={(name) => onChange(withGear(gear, { name }))}
      />
    </>
  );
}

export function SheetFields({ value: sheet, onChange, typed }: SheetEditing<Sheet>) {
  const field = fieldsOf(sheet, onChange);
  return (
    <>
      {!sheet.scores && (
        <Toggle
          label="Draw them as it joins a fight"
          hint="Its hit points"
          {...field('rollsHitPoints')}
        />
      )}
      <Stepper label="Hit points" min={1} max={9999} {...field('hitPoints')} />
      {sheet.scores && (
        <>
          <NumberFields
            fields={ATTRIBUTES.map((key) => ({ key, min: 2, max: 28 }))}
            value={sheet.scores}
            onChange={field('scores').onChange}
          />
          <NumberFields
            fields={[
              { key: 'xp', label: 'XP', hint: 'Saving draws any level due' },
              { key: 'level', label: 'Level', min: Math.min(sheet.level, levelFor(sheet.xp)) },
              { key: 'money', label: 'Money', step: 10, max: MOST_DOLLARS },
            ]}
            value={sheet}
            onChange={onChange}
          />
        </>
      )}
      <GearFields {...field('gear')} typed={typed} />
    </>
  );
}
