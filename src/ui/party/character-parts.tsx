import { Plus, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../rules/party/game';
import type { Character, Shapes } from '../../rules/party/party';
import { adjustGauge, setCondition } from '../../rules/party/roster';
import { closeSheet, openSheet } from '../app/sheets';
import { Stepper, TextField } from '../components/fields';
import { Sheet } from '../components/sheet';
import { actInParty } from './party-actions';
import './party.css';

export interface CharacterProps<S extends Shapes> {
  rules: Game<S>;
  character: Character<S>;
}

/** A stepper for each of a character's gauges. */
export function Gauges<S extends Shapes>({ rules, character }: CharacterProps<S>) {
  const { id } = character;
  return (
    <div class="gauges">
      {rules.gauges(character).map(({ name, value, max }) => (
        <Stepper
          key={name}
          label={`${name} left`}
          value={value}
          max={max}
          format={() => `${value}/${max}`}
          onChange={(_, by) => void actInParty(rules, adjustGauge<S>, { id, name, by })}
        />
      ))}
    </div>
  );
}

type ConditionsProps<S extends Shapes> = CharacterProps<S> & { usual: readonly string[] };

function ConditionSheet<S extends Shapes>({ rules, character, usual }: ConditionsProps<S>) {
  const [typed, setTyped] = useState('');
  async function add(condition: string) {
    const action = { id: character.id, condition, on: true };
    if (await actInParty(rules, setCondition<S>, action)) closeSheet();
  }
  return (
    <Sheet
      title={`${character.name} is…`}
      footer={
        <button class="button primary" onClick={() => void add(typed)}>
          Add condition
        </button>
      }
    >
      <div class="chips">
        {usual.map((condition) => (
          <button key={condition} class="chip" onClick={() => void add(condition)}>
            {condition}
          </button>
        ))}
      </div>
      <TextField label="Something else" maxLength={60} value={typed} onChange={setTyped} />
    </Sheet>
  );
}

export function Conditions<S extends Shapes>(props: ConditionsProps<S>) {
  const { id, conditions } = props.character;
  const end = (condition: string) =>
    void actInParty(props.rules, setCondition<S>, { id, condition, on: false });
  return (
    <div class="chips">
      {conditions.map((condition) => (
        <button
          key={condition}
          class="chip bad"
          aria-label={`End ${condition}`}
          onClick={() => end(condition)}
        >
          {condition} <X size={16} />
        </button>
      ))}
      <button class="chip" onClick={() => openSheet(<ConditionSheet {...props} />)}>
        <Plus size={16} /> Condition
      </button>
    </div>
  );
}
