import { useLayoutEffect } from 'preact/hooks';
import type { Drawn } from '../../draw/draw';
import { aimedAt, Pointer, pointing } from '../kit/grid/pointing';
import { cellTouched, placeName, PrintedGrid } from '../kit/grid/printed-grid';
import { coverLastTap } from '../kit/taps';
import { pointAt } from '../state/act';
import { campaign } from '../state/campaign';
import './stage-grid.css';

interface Props {
  /** The draws of the result beside it. */
  justRead: readonly Drawn[];
  /** The main action. */
  run: () => unknown;
  repeats?: boolean;
}

const ATTENTION = ['pointerdown', 'focusin', 'keydown'] as const;

/** While an action waits for a touch, turning to anything else lets it go. */
function useGivingUp(answer: (() => void) | undefined) {
  useLayoutEffect(() => {
    if (!answer) return undefined;
    const opener = document.activeElement;
    const giveUp = (event: Event) => {
      const within = event.target instanceof Element && event.target.closest('.stage, .tap-cover');
      if (event instanceof KeyboardEvent ? event.key === 'Escape' : !within) answer();
    };
    document.querySelector<HTMLElement>('.pointer button')?.focus({ preventScroll: true });
    coverLastTap();
    for (const type of ATTENTION) addEventListener(type, giveUp);
    return () => {
      for (const type of ATTENTION) removeEventListener(type, giveUp);
      // Not back to a text box, whose keyboard would hide the answer.
      const lost = document.activeElement?.matches('body, .pointer *');
      if (lost && opener instanceof HTMLButtonElement) opener.focus({ preventScroll: true });
      answer();
    };
  }, [answer]);
}

/** The printed table on the stage. Touching it is the main action. */
export default function StageGrid({ justRead, run, repeats }: Props) {
  const { state, options, revision } = campaign();
  const { lastRead } = state.sources.table;
  const cells = justRead.flatMap(({ cell }) => (cell ? [cell] : []));
  const read = cells.length > 0 || !lastRead ? cells : [lastRead];
  const last = read.at(-1);
  const answer = pointing.value?.onStage ? pointing.value.answer : undefined;
  useGivingUp(answer);
  // An undo, or a move in another window, may have made the waiting action pointless.
  useLayoutEffect(() => answer?.(), [revision]);

  return (
    <>
      <button
        class={answer ? 'grid-frame asking' : 'grid-frame'}
        aria-label={`Read the printed table${last ? `. Last read: ${placeName(last)}` : ''}`}
        data-repeats={(repeats && !answer) || undefined}
        onClick={(event) => {
          const cell = options.reading === 'self' ? cellTouched(event) : undefined;
          if (answer) answer(cell ?? aimedAt.peek());
          else void (cell ? pointAt(cell, run) : run());
        }}
      >
        <PrintedGrid read={answer ? [aimedAt.value] : read} inPlay />
      </button>
      {answer && <Pointer answer={answer} titled />}
    </>
  );
}
