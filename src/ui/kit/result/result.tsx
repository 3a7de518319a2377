import type { ComponentChildren } from 'preact';
import type { Result } from '../../../engine/entry';
import { changeText } from '../../../engine/words';
import { Draws } from './draws';
import type { Offer, Staged } from './kind';
import './result.css';

export function OfferChip({ label, Icon, done, href, run }: Offer) {
  const Chip = href ? 'a' : 'button';
  return (
    <Chip class="chip" href={href} aria-disabled={done} onClick={() => done || run?.()}>
      {Icon && <Icon size={16} />} {label}
    </Chip>
  );
}

interface Props extends Staged {
  result: Result;
  compact?: boolean;
  offers: Offer[];
}

/** The card, then the meaning, then the sum: every result of every game. */
export function ResultView({ result, words, figure, under, look, compact, offers }: Props) {
  const { headline, flourish, meaning, lines = [], tone = '', draws } = { ...result, ...words };
  const size = (flourish ?? headline).length > 48 ? 'wordy' : '';
  const classes = [
    'result',
    look,
    compact && 'compact',
    figure && 'figured',
    draws.length > 2 && 'many',
  ];
  return (
    <div key={result.id} class={classes.filter(Boolean).join(' ')} data-result={result.id}>
      {result.prompt && <p class="prompt">{result.prompt}</p>}
      <div class="result-body">
        {figure}
        <Draws draws={draws} />
        <div class="words">
          {flourish && <p class={`headline ${tone}`}>{flourish}</p>}
          <p class={flourish ? 'plain-answer' : `headline ${tone} ${size}`} data-headline>
            {headline}
          </p>
          {meaning && <p class="meaning">{meaning}</p>}
          {[
            ...lines,
            result.sum,
            ...(result.changes ?? []).map(changeText),
            ...(result.shuffles ?? []),
          ].map((line, index) => line && <small key={index}>{line}</small>)}
        </div>
      </div>
      {under}
      {offers.length > 0 && (
        <div class="chips offers">
          {offers.map((offer, index) => (
            <OfferChip key={index} {...offer} />
          ))}
        </div>
      )}
    </div>
  );
}

/** The face-down deck, and a line on what to do. */
export function EmptyStage({ children }: { children: ComponentChildren }) {
  return (
    <div class="result empty">
      <span class="card back" />
      <p class="meaning muted">{children}</p>
    </div>
  );
}
