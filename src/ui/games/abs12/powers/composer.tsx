import { Star } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Favor } from '../../../../draw/favor';
import { abs12 } from '../../../../rules/abs12/game';
import { powerEffect, powerName } from '../../../../rules/abs12/powers/describe';
import { isFavourite, setFavourite } from '../../../../rules/abs12/powers/favourites';
import {
  FEET_PER_RANK,
  powerLevel,
  rangeFtOf,
  type CastMove,
  type Power,
} from '../../../../rules/abs12/powers/power';
import { ppLeft, type Abs12, type Abs12Party, type Fighter } from '../../../../rules/abs12/sheet';
import { makeMove } from '../../../../rules/party/fight';
import { areEnemies, distanceBetween, isFighting } from '../../../../rules/party/party';
import { goTo } from '../../../app/route';
import { closeAllSheets } from '../../../app/sheets';
import { Select, Stepper } from '../../../components/fields';
import { Sheet } from '../../../components/sheet';
import { MoveOdds } from '../../../odds/move-odds';
import { steering } from '../../../party/fight-choice';
import { actInParty, partyOf } from '../../../party/party-actions';
import { showResult } from '../../../party/result-sheet';
import { FavorChoice } from '../../../situation/choices';
import { loadContent } from '../fight/content';
import { defenderFavor, favor as fightFavor, resetModifiers } from '../fight/modifiers';
import { PowerFields } from './power-fields';
import { aimOf, readyPower } from './power-moves';
import './powers.css';

const NO_TARGET = '';

/** The nearest enemy, or the friend who is worst hurt, or else the caster. */
function likeliestTarget(caster: Fighter, targets: Fighter[], power: Power): Fighter | undefined {
  const enemies = targets.filter((each) => areEnemies(caster, each));
  if (aimOf(power) !== 'friend') {
    return enemies.toSorted((a, b) => distanceBetween(caster, a) - distanceBetween(caster, b))[0];
  }
  const hurt = targets.filter((each) => !enemies.includes(each) && each.sheet.wounds > 0);
  const [worst] = hurt.toSorted((a, b) => b.sheet.wounds - a.sheet.wounds);
  return (power.intent === 'heal' && worst) || caster;
}

function targetsOf(party: Abs12Party, caster: Fighter): Fighter[] {
  const fighting = isFighting(party, caster);
  return party.characters.filter(
    (each) =>
      abs12.health(each) !== 'dead' &&
      (fighting ? each.presence === 'in' : !areEnemies(caster, each)),
  );
}

function toTheFight(caster: string, power: Power) {
  readyPower(caster, power);
  closeAllSheets();
  goTo('party', 'fight');
}

async function cast(move: CastMove, fighting: boolean) {
  const action = loadContent().then((content) => ({ move, content }));
  const stage = fighting ? 'fight' : 'party';
  if (!(await actInParty(abs12, makeMove<Abs12>, action, { stage }))) return;
  if (fighting) {
    toTheFight(move.actor, move.power);
    steering.value = undefined;
    resetModifiers();
  } else {
    closeAllSheets();
    showResult();
  }
}

export function Composer({ id, start }: { id: string; start: Power }) {
  const party = partyOf(abs12);
  const [power, setPower] = useState(start);
  const [picked, setPicked] = useState<string>();
  const [stepped, setStepped] = useState(0);
  const [calmFavor, setCalmFavor] = useState<Favor>('balanced');
  const caster = party.characters.find((each) => each.id === id);
  if (!caster) return <Sheet title="Compose a power">That character is gone.</Sheet>;

  const fighting = isFighting(party, caster);
  const targets = targetsOf(party, caster);
  const target = picked ?? likeliestTarget(caster, targets, power)?.id ?? NO_TARGET;
  const distanceFt = Math.min(stepped, rangeFtOf(power));
  const favor = fighting ? fightFavor.value : calmFavor;
  const move: CastMove = {
    type: 'cast',
    actor: id,
    target: target || undefined,
    power,
    favor,
    ...(fighting ? { defenderFavor: defenderFavor.value } : { distanceFt }),
  };
  const saved = isFavourite(caster.sheet, power);
  const level = powerLevel(power);

  return (
    <Sheet
      title={powerName(power)}
      footer={
        <div class="power-foot">
          <MoveOdds rules={abs12} move={move} />
          <button
            class="icon-button outlined"
            aria-label="Favourite"
            aria-pressed={saved}
            onClick={() => void actInParty(abs12, setFavourite, { id, power, on: !saved })}
          >
            <Star size={20} fill={saved ? 'currentColor' : 'none'} />
          </button>
          {fighting && (
            <button class="button" onClick={() => toTheFight(id, power)}>
              Ready it
            </button>
          )}
          <button class="button primary" onClick={() => void cast(move, fighting)}>
            Cast
          </button>
        </div>
      }
    >
      <p class="power-effect" aria-live="polite">
        <b>{powerEffect(power)}</b>
        <small>
          Level {level} · costs {level} of {ppLeft(caster.sheet)} PP
        </small>
      </p>
      <PowerFields sheet={caster.sheet} power={power} onChange={setPower} />
      <Select
        label="Target"
        value={target}
        options={[
          { value: NO_TARGET, label: 'Something else' },
          ...targets.map((each) => ({ value: each.id, label: each.name })),
        ]}
        onChange={setPicked}
      />
      {!fighting && target !== id && rangeFtOf(power) > 0 && (
        <Stepper
          label="Distance"
          noun="distance"
          value={distanceFt}
          max={rangeFtOf(power)}
          step={FEET_PER_RANK}
          format={(feet) => (feet ? `${feet} ft` : 'Touch')}
          onChange={setStepped}
        />
      )}
      <FavorChoice
        value={favor}
        onChange={(next) => (fighting ? (fightFavor.value = next) : setCalmFavor(next))}
      />
    </Sheet>
  );
}
