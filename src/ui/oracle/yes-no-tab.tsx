import { Lightbulb, Scale } from 'lucide-preact';
import type { Result } from '../../engine/entry';
import { MOST_QUESTION_LENGTH } from '../../engine/solo/limits';
import { ask } from '../../engine/solo/oracle';
import { count, signed } from '../../engine/words';
import { lazy } from '../kit/lazy';
import { attempt } from '../kit/notices';
import { EmptyStage, ResultView } from '../kit/result/result';
import { openSheet } from '../kit/sheets';
import { TooLong } from '../kit/too-long';
import { NoteOffer } from '../notes/note-offer';
import { Screen } from '../screen/screen';
import { campaign, shownOn } from '../state/campaign';
import { Likelihood } from './likelihood';
import { OracleTabs } from './oracle-tabs';
import './oracle.css';
import { useQuestion } from './question';

const OracleHelp = lazy(() => import('./oracle-help'));
const DramaSheet = lazy(() => import('./drama-sheet'));
const ConditionsSheet = lazy(() => import('./conditions-sheet'));

/** Only an iOS browser tab says false. Its storage is not the installed app's, and is short-lived. */
const inSafari = 'standalone' in navigator && navigator.standalone === false;

const loadSettling = () =>
  import('../../engine/solo/settle').then((rules) => rules.settleByQuestion);

function settleByCheck(id: string) {
  void attempt(async () => (await import('../situation/settling')).settleByCheck(id));
}

function drawFactFor({ headline, kind, prompt }: Result) {
  const about = kind === 'oracle' ? `${headline}…` : prompt;
  void attempt(async () => (await import('./draw-fact')).drawFactOn('oracle', about));
}

function Offers({ result, open, settle }: { result: Result; open?: string; settle: () => void }) {
  const twist = result.kind === 'fact' || /however|also/.test(result.headline);
  return (
    <>
      {open && (
        <button class="chip" onClick={settle}>
          <Scale size={16} /> Settle it
        </button>
      )}
      {open && campaign().state.game !== null && (
        <button class="chip" onClick={() => settleByCheck(open)}>
          By a check
        </button>
      )}
      {twist && (
        <button class="chip" onClick={() => drawFactFor(result)}>
          <Lightbulb size={16} /> Draw a fact
        </button>
      )}
      <NoteOffer />
    </>
  );
}

interface BoxProps {
  placeholder: string;
  value: string;
  onChange: (question: string) => void;
  onEnter: () => void;
}

function QuestionBox({ placeholder, value, onChange, onEnter }: BoxProps) {
  return (
    <input
      class="input"
      aria-label="Your question"
      placeholder={placeholder}
      autocomplete="off"
      enterKeyHint="go"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
        // On a phone, the keyboard would hide the answer.
        if (matchMedia('(pointer: coarse)').matches) event.currentTarget.blur();
        onEnter();
      }}
    />
  );
}

export function YesNoTab() {
  const { drama, conditions } = campaign().state.story;
  const result = shownOn('oracle');
  const open = conditions.find(
    ({ id }) => result?.kind === 'oracle' && id === result.data?.condition,
  )?.id;
  const hint = result?.headline.startsWith('No') ? 'Unless…' : 'Perhaps…';
  const { draft, isBlank, put } = useQuestion();
  const { question, plot } = draft.value;
  const askAfresh = () => void put(ask, {});
  const settle = () => open && void put(loadSettling(), { id: open });

  return (
    <Screen
      help={<OracleHelp />}
      action={{ label: 'Ask', run: askAfresh, repeats: isBlank }}
      options={
        <>
          <div class="question-row">
            <QuestionBox
              placeholder={open ? hint : 'Your question'}
              onEnter={open ? settle : askAfresh}
              {...draft.field('question')}
            />
            {drama && (
              <button class="chip" aria-pressed={plot} onClick={() => draft.set({ plot: !plot })}>
                Plot
              </button>
            )}
            {conditions.length > 0 && (
              <button
                class="chip stacked"
                aria-label={count(conditions.length, 'open condition')}
                onClick={() => openSheet(<ConditionsSheet />)}
              >
                <b>{conditions.length}</b> <small>open</small>
              </button>
            )}
            <button class="chip stacked" onClick={() => openSheet(<DramaSheet />)}>
              <small>Drama</small> <b>{drama ? signed(drama.value) : 'off'}</b>
            </button>
          </div>
          <TooLong text={question} most={MOST_QUESTION_LENGTH} />
          <Likelihood
            {...draft.field('likelihood')}
            drama={plot ? drama?.value : undefined}
            settling={!!open}
          />
          <OracleTabs current="#/oracle" />
        </>
      }
    >
      {result ? (
        <ResultView
          result={result}
          offers={<Offers result={result} open={open} settle={settle} />}
        />
      ) : (
        <>
          <EmptyStage>Think of a yes-or-no question, then tap Ask.</EmptyStage>
          {campaign().nextPosition === 1 && (
            <a class="text-button first-visit" href="#/settings">
              {inSafari
                ? 'Install before you play, or restore a backup'
                : 'Played before? Restore a backup'}
            </a>
          )}
        </>
      )}
    </Screen>
  );
}
