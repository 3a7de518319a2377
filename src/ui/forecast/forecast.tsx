import { useEffect, useState } from 'preact/hooks';
import {
  DANGER_WORDS,
  dangerOf,
  SHARES,
  wholePercents,
  type Share,
} from '../../engine/party/danger';
import { FIGHTS, likelyLength, type Tally } from '../../engine/party/forecast';
import type { Matchup } from '../../engine/party/forecast-fight';
import type { Game } from '../../engine/party/game';
import { count } from '../../engine/words';
import { percent } from '../kit/result/percent';
import type { Progress } from '../odds/forecast-work';
import { campaign } from '../state/campaign';
import { askForecast, NO_HERO, ourSide, type StandIn } from './ask-forecast';
import './forecast.css';

const SHARE_WORDS: Record<Share, { label: string; told: string }> = {
  won: { label: 'Win', told: 'won with nobody dead' },
  escaped: { label: 'Flee', told: 'fled' },
  drawn: { label: 'Draw', told: 'drawn' },
  lost: { label: 'Lose', told: 'lost with nobody dead' },
  death: { label: 'A death', told: 'with a death' },
};

/** A sample never shows that something is certain. */
const figure = (whole: number) => percent(Math.min(0.999, Math.max(0.001, whole / 100)));

function Outcomes({ tally, mortal }: { tally: Tally; mortal: boolean }) {
  const { shares, fights } = tally;
  const percents = wholePercents(shares);
  const shown = SHARES.filter(
    (share) => percents[share] > 0 || share === 'won' || (share === 'death' && mortal),
  );
  const told = shown.map((share) => `${figure(percents[share])} ${SHARE_WORDS[share].told}`);
  const label = `Of ${count(fights, 'fight')}: ${told.join(', ')}`;
  return (
    <>
      <div class="forecast-bar">
        <div class="forecast-chart" role="img" aria-label={label} title={label}>
          {SHARES.filter((share) => shares[share] > 0).map((share) => (
            <span key={share} data-share={share} style={{ flexGrow: shares[share] }} />
          ))}
        </div>
        <small>{lengthOf(tally)}</small>
      </div>
      <p class="forecast-figures">
        {shown.map((share) => (
          <span key={share} data-share={share}>
            {SHARE_WORDS[share].label} <b>{figure(percents[share])}</b>{' '}
          </span>
        ))}
      </p>
    </>
  );
}

function lengthOf(tally: Tally): string {
  const [shortest, longest] = likelyLength(tally);
  return `${shortest < longest ? `${shortest}–` : ''}${count(longest, 'round')}`;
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
  const danger = tally && dangerOf(tally.shares);
  const word = danger && DANGER_WORDS[danger];
  const busy = !problem && !current?.done;
  return (
    <div class="forecast" data-forecast={busy ? undefined : word}>
      <p class="forecast-verdict" aria-live="polite" aria-atomic="true" aria-busy={busy}>
        <span>{foes ? `Against ${side?.name ?? 'your party'}` : 'Forecast'}</span>{' '}
        <b data-danger={busy ? undefined : danger}>{problem ? '' : (word ?? '…')}</b>
      </p>
      {tally ? (
        <Outcomes tally={tally} mortal={!rules.forecast?.deathless} />
      ) : (
        <>
          <div class="forecast-bar">
            <div class="forecast-chart" />
          </div>
          <p class="forecast-figures">
            {problem ?? `Playing ${FIGHTS.toLocaleString('en')} fights`}
          </p>
        </>
      )}
    </div>
  );
}
