import { X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { buy, dollars, gainMoney, solvePuzzle } from '../../../rules/opigs/career';
import { opigs } from '../../../rules/opigs/game';
import {
  ATTRIBUTES,
  SUNDRY,
  WEAPON_GRADES,
  type Gear,
  type Opigs,
  type Sheet,
} from '../../../rules/opigs/sheet';
import { freeName } from '../../../rules/party/roster';
import { openSheet } from '../../app/sheets';
import { Choice } from '../../components/choice';
import { Stepper, TextField, Toggle } from '../../components/fields';
import { fieldsOf, FormSheet } from '../../components/form-sheet';
import { submitInParty, tellInParty } from '../../party/party-actions';
import { NumberFields } from '../small/number-fields';
import type { CharacterOf, Editing } from '../small/small-game';

function Shop({ character: { id, sheet } }: CharacterOf<Opigs>) {
  const [bonus, setBonus] = useState(1);
  const [name, setName] = useState('');
  return (
    <FormSheet
      title={`The shop: ${dollars(sheet.money)} to spend`}
      action={{ label: 'Buy', run: () => submitInParty(opigs, buy, { id, bonus, name }) }}
    >
      <Choice
        label="Wares"
        look="chips"
        options={[...WEAPON_GRADES, SUNDRY].map((ware) => ({
          value: ware.bonus,
          label: `${ware.name}${ware.bonus ? ` +${ware.bonus}` : ''}, ${dollars(ware.price)}`,
        }))}
        value={bonus}
        onChange={setBonus}
      />
      <TextField
        label="What is it?"
        placeholder={bonus ? 'Frying pan' : 'Rope'}
        maxLength={40}
        value={name}
        onChange={setName}
      />
    </FormSheet>
  );
}

function Income({ character: { id } }: CharacterOf<Opigs>) {
  const [amount, setAmount] = useState(100);
  return (
    <FormSheet
      title="Money gained"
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
        value={amount}
        onChange={setAmount}
      />
      <Stepper
        label="Exactly"
        noun="amount"
        min={10}
        max={100_000}
        step={10}
        value={amount}
        format={dollars}
        onChange={setAmount}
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

function GearFields({ value: gear, onChange }: Editing<Gear[]>) {
  const [name, setName] = useState('');
  function add() {
    onChange([...gear, { name: freeName(gear, name.trim() || 'Weapon'), bonus: 1, jammed: false }]);
    setName('');
  }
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
      <TextField label="A weapon or other gear" maxLength={40} value={name} onChange={setName} />
      <button class="button" onClick={add}>
        Add it
      </button>
    </>
  );
}

export function SheetFields({ value: sheet, onChange }: Editing<Sheet>) {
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
              { key: 'xp', label: 'XP' },
              { key: 'level', label: 'Level' },
              { key: 'money', label: 'Money', step: 10, max: 1e9 },
            ]}
            value={sheet}
            onChange={onChange}
          />
        </>
      )}
      <GearFields {...field('gear')} />
    </>
  );
}
