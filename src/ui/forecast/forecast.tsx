import { useEffect, useState } from 'preact/hooks';
import { FIGHTS, likelyLength, verdictOf, winShare, type Tally } from '../../engine/party/forecast';
import type { Matchup } from '../../engine/party/forecast-fight';
import type { Game } from '../../engine/party/game';
import { count } from '../../engine/words';
import { percent } from '../kit/result/percent';
import type { Progress } from '../odds/forecast-work';
import { campaign } from '../state/campaign';
import { askForecast, NO_HERO, ourSide, type StandIn } from './ask-forecast';
import './forecast.css';

/** A sample never shows that something is certain. */
const share = (some: number, { fights }: Tally) =>
  percent(Math.min(0.999, Math.max(0.001, some / fights)));

function Outcomes({ tally, death }: { tally: Tally; death: string }) {
  const parts = [
    { end: 'won', label: `won without a ${death}`, many: tally.won - tally.costly },
    { end: 'costly', label: `won with a ${death}`, many: tally.costly },
    { end: 'drawn', label: 'drawn', many: tally.drawn },
    { end: 'lost', label: 'lost', many: tally.lost },
  ].filter(({ many }) => many > 0);
  const told = parts.map(({ label, many }) => `${share(many, tally)} ${label}`).join(', ');
  const label = `Of ${count(tally.fights, 'fight')}: ${told}`;
  const [shortest, longest] = likelyLength(tally);
  return (
    <>
      <div class="forecast-chart" role="img" aria-label={label} title={label}>
        {parts.map(({ end, many }) => (
          <span key={end} data-end={end} style={{ flexGrow: many }} />
        ))}
      </div>
      <p class="forecast-figures">
        <span>
          Win <b class="good">{share(tally.won, tally)}</b>
        </span>{' '}
        <span>
          {shortest < longest && `${shortest}–`}
          {count(longest, 'round')}
        </span>{' '}
        <span>
          A {death} <b class="bad">{share(tally.deaths, tally)}</b>
        </span>
      </p>
    </>
  );
}

interface Props extends Pick<Matchup, 'foes' | 'opening'> {
  rules: Game;
  standIn?: StandIn;
}

/** How a fight is likely to go: against these foes, or else the one being gathered. */
export function Forecast({ rules, foes, opening, standIn }: Props) {
  const side = ourSide(rules, standIn);
  const matchup = side && { party: side.party, foes, opening, options: campaign().options };
  const key = JSON.stringify(matchup);
  const [answer, setAnswer] = useState<Progress<Tally> & { key: string }>();

  useEffect(
    () =>
      matchup &&
      askForecast<Tally>({ game: rules.id, matchup }, (told) => setAnswer({ ...told, key })),
    [key],
  );

  const current = side && answer?.key === key ? answer : undefined;
  const problem = side ? current?.problem : NO_HERO;
  const tally = current?.value;
  const verdict = tally && verdictOf(winShare(tally));
  const busy = !problem && !current?.done;
  return (
    <div class="forecast" data-forecast={busy ? undefined : verdict}>
      <p class="forecast-verdict" aria-live="polite" aria-atomic="true" aria-busy={busy}>
        {foes ? `Against ${side?.name ?? 'your party'}` : 'Forecast'}{' '}
        <b>{problem ? '' : (verdict ?? '…')}</b>
      </p>
      {tally ? (
        <Outcomes tally={tally} death={rules.forecast?.deathless ? 'fall' : 'death'} />
      ) : (
        <>
          <div class="forecast-chart" />
          <p class="forecast-figures">
            {problem ?? `Playing ${FIGHTS.toLocaleString('en')} fights`}
          </p>
        </>
      )}
    </div>
  );
}
