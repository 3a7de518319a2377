import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { capital, count, numeral, plus, signed } from '../../../../engine/words';
import { Picture } from '../../../../ui/kit/pictures/picture';
import { compareAbilities, type ComparedAbility } from '../../rules/abilities';
import type { Build } from '../../rules/build';
import type { Stats, Sum } from '../../rules/stats';
import './stat-block.css';

const NUMBERS = [
  { stat: 'life', label: 'Life' },
  { stat: 'defense', label: 'Defense' },
  { stat: 'speed', label: 'Speed' },
  { stat: 'actions', label: 'Actions' },
  { stat: 'pp', label: 'PP' },
] as const;

/** "4 EL + 2 DL + 1 bonus". */
export function working({ terms }: Sum): string {
  return terms
    .map(({ label, value }, at) => `${at === 0 ? numeral(value) : plus(value)} ${label}`)
    .join('');
}

function Numbers({ stats, before }: { stats: Stats; before: Stats }) {
  const [open, setOpen] = useState<(typeof NUMBERS)[number]>();
  return (
    <>
      <div class="stat-numbers">
        {NUMBERS.map((number) => {
          const { value } = stats[number.stat];
          const gain = value - before[number.stat].value;
          return (
            <button
              key={number.stat}
              aria-expanded={open === number}
              onClick={() => setOpen(open === number ? undefined : number)}
            >
              <span class="stat-value">
                <b data-stat={number.stat} data-value={value}>
                  {value}
                </b>
                {gain !== 0 && <sup class={gain > 0 ? 'good' : 'bad'}> {signed(gain)}</sup>}
              </span>{' '}
              <small>{number.label}</small>
            </button>
          );
        })}
      </div>
      {open && (
        <p class="stat-working">
          {open.label}: {working(stats[open.stat])}
        </p>
      )}
    </>
  );
}

const MARKS = { added: '+', raised: '↑', kept: '', removed: '−' };

function AbilityRow({
  ability: { name, damage, explanation, change },
}: {
  ability: ComparedAbility;
}) {
  const Words = change === 'removed' ? 'del' : 'span';
  return (
    <details class="ability" data-change={change}>
      <summary>
        {change !== 'kept' && <span aria-hidden="true">{MARKS[change]}</span>}
        <Words class="ability-name">{name}</Words> {damage && <Words>{damage}</Words>}
        {change !== 'kept' && <span class="unseen">, {change}</span>}
      </summary>
      <p>{explanation}</p>
    </details>
  );
}

interface Props {
  build: Pick<Build, 'name' | 'picture' | 'size'>;
  stats: Stats;
  /** The same creature before its templates: what differs is marked. */
  before?: Stats;
  /** Under the numbers, where it shows without scrolling. */
  forecast?: ComponentChildren;
  /** Further lines at the foot. */
  children?: ComponentChildren;
}

/** Anyone's numbers, weapons and verbs. A tap on one shows its sum or its rule. */
export function StatBlock({ build, stats, before = stats, forecast, children }: Props) {
  const { el, dl, kind, movement, flying } = stats;
  return (
    <article class="panel stat-block">
      <header>
        <Picture id={build.picture} undead={kind === 'undead'} />
        <div>
          <h2>{build.name}</h2>
          <p class="muted">
            {capital(build.size)} {kind} ·{' '}
            <span data-stat="el" data-value={el}>
              EL&nbsp;{el}
            </span>
            &nbsp;·&nbsp;DL&nbsp;{dl}
          </p>
        </div>
      </header>
      <Numbers stats={stats} before={before} />
      {forecast}
      {compareAbilities(before, stats).map((ability) => (
        <AbilityRow key={ability.key} ability={ability} />
      ))}
      <dl>
        <Fact name="Movement">
          {movement.value} ft ({(movement.value * 3) / 10} m)
        </Fact>
        {flying && (
          <Fact name="Flying">
            {flying.movement.value} ft, Defense {flying.defense.value}, Speed {flying.speed.value},{' '}
            {count(flying.actions.value, 'action')}
          </Fact>
        )}
        {children}
      </dl>
    </article>
  );
}

/** A line at the foot of a stat block. */
export function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
