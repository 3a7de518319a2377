import type { ComponentChildren } from 'preact';
import { changeText } from '../../../engine/changes';
import type { Result } from '../../../engine/entry';
import { Draws } from './draws';
import './result.css';

interface Props {
  result: Result;
  /** A picture that leads the result, above or beside smaller cards. */
  figure?: ComponentChildren;
  /** Small cards and words, for a screen with more on it. */
  compact?: boolean;
  /** Chips for the next step. */
  offers?: ComponentChildren;
  /** Goes under the words. */
  children?: ComponentChildren;
}

/** The card, then the meaning, then the sum: every result of every game. */
export function ResultView({ result, figure, compact, offers, children }: Props) {
  const { headline, flourish, tone = '', draws } = result;
  const size = (flourish ?? headline).length > 48 ? 'wordy' : '';
  const classes = ['result', compact && 'compact', figure && 'figured', draws.length > 2 && 'many'];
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
          {result.meaning && <p class="meaning">{result.meaning}</p>}
          {[
            ...(result.lines ?? []),
            result.sum,
            ...(result.changes ?? []).map(changeText),
            ...(result.shuffles ?? []),
          ].map((line, index) => line && <small key={index}>{line}</small>)}
        </div>
      </div>
      {children}
      {offers && <div class="chips offers">{offers}</div>}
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
