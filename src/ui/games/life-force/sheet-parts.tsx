import { useState } from 'preact/hooks';
import { lifeForce } from '../../../rules/life-force/game';
import {
  COMBAT_SKILLS,
  createCharacter,
  HOUSE_ALLOWANCE,
  FIRST_SHEET,
  pointsIn,
  STATS,
  type Sheet,
} from '../../../rules/life-force/sheet';
import { keysOf } from '../../../rules/words';
import { complain } from '../../app/notices';
import { toggled } from '../../app/settings';
import { Stepper, TextField, Toggle } from '../../components/fields';
import { fieldsOf } from '../../components/form-sheet';
import { Budget, NewHeroScreen } from '../small/new-hero-screen';
import { NumberFields } from '../small/number-fields';
import type { Editing } from '../small/small-game';

function Skills({ value: skills, onChange }: Editing<string[]>) {
  const [typed, setTyped] = useState('');
  const offered = [...new Set([...keysOf(COMBAT_SKILLS), ...skills])];
  function add() {
    const name =
      offered.find((each) => each.toLowerCase() === typed.trim().toLowerCase()) ?? typed.trim();
    if (!name) return complain('Name the skill first.');
    onChange([...new Set([...skills, name])]);
    setTyped('');
  }
  return (
    <div class="panel stack" role="group" aria-label="Skills">
      <h3>Skills</h3>
      <div class="chips">
        {offered.map((skill) => (
          <button
            key={skill}
            class="chip"
            aria-pressed={skills.includes(skill)}
            onClick={() => onChange(toggled(skills, skill))}
          >
            {skill}
          </button>
        ))}
      </div>
      <div class="beside">
        <TextField
          label="Any other skill"
          placeholder="Sailing"
          maxLength={40}
          value={typed}
          onChange={setTyped}
        />
        <button class="button" onClick={add}>
          Add
        </button>
      </div>
    </div>
  );
}

function CharacterFields({ value, onChange }: Editing<Sheet>) {
  const field = fieldsOf(value, onChange);
  return (
    <div class="form-fields stack">
      <div class="panel stack">
        <NumberFields fields={STATS.map((key) => ({ key, max: 20 }))} {...field('stats')} />
      </div>
      <Skills {...field('skills')} />
      <div class="panel stack">
        <Stepper label="Armor" max={10} {...field('armor')} />
        <Toggle label="Something to shoot or throw" {...field('ranged')} />
      </div>
    </div>
  );
}

export function SheetFields({ value, onChange }: Editing<Sheet>) {
  const field = fieldsOf(value, onChange);
  return (
    <>
      <Stepper label="Life Force" min={1} max={99} {...field('lifeForce')} />
      <CharacterFields value={value} onChange={onChange} />
      <Toggle label="Fights to kill" hint="When the app plays it" {...field('kills')} />
    </>
  );
}

export function NewHero() {
  const [sheet, setSheet] = useState(FIRST_SHEET);
  const [allowance, setAllowance] = useState(HOUSE_ALLOWANCE);
  return (
    <NewHeroScreen
      rules={lifeForce}
      create={createCharacter}
      plan={{ sheet, allowance }}
      budget={
        <span class="budgets">
          <Budget left={allowance.points - pointsIn(sheet)} unit="stat points" />
          <Budget left={allowance.skills - sheet.skills.length} unit="skills" />
        </span>
      }
    >
      <CharacterFields value={sheet} onChange={setSheet} />
      <div class="panel stack">
        <h3>
          To begin with <span class="badge">House</span>
        </h3>
        <NumberFields
          fields={[
            { key: 'points', label: 'Stat points' },
            { key: 'skills', label: 'Number of skills' },
          ]}
          value={allowance}
          onChange={setAllowance}
        />
      </div>
    </NewHeroScreen>
  );
}
