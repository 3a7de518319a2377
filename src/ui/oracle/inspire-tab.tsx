import { Users } from 'lucide-preact';
import type { Result } from '../../engine/entry';
import { drawIdea, IDEAS, type Idea } from '../../engine/solo/story-engine';
import { EmptyStage, ResultView } from '../kit/result/result';
import { openSheet } from '../kit/sheets';
import { FillOffer, ListOffer } from '../lists/offers';
import { NoteOffer } from '../notes/note-offer';
import { Screen } from '../screen/screen';
import { act } from '../state/act';
import { shownOn } from '../state/campaign';
import { loadStoryCharts } from '../state/story-charts';
import { drawFactOn } from './draw-fact';
import { FactPile } from './fact-pile';
import { InspireHelp } from './inspire-help';
import './inspire.css';
import { OracleTabs } from './oracle-tabs';
import { SlotsSheet } from './slots-sheet';

const LABELS: [Idea, string][] = [
  ['story', 'New story'],
  ['plot', 'Plot'],
  ['object', 'Object'],
  ['participant', 'Participant'],
  ['person', 'Person’s name'],
  ['place', 'Place name'],
];

const inspire = (idea: Idea) =>
  act(
    drawIdea,
    loadStoryCharts().then((charts) => ({ idea, charts })),
  );

/** The player decides who participants 11 and 12 are. */
const drewOwnSlot = ({ draws }: Result) =>
  draws.some(({ purpose, value }) => purpose === 'who' && value > 10);

export default function InspireTab() {
  const result = shownOn('inspire');
  const drawn = shownOn('inspire', ...IDEAS)?.data?.participants;
  const unfilled = shownOn('inspire', 'pick')?.data?.unfilled;
  return (
    <Screen
      help={<InspireHelp />}
      action={{ label: 'Draw a fact', run: () => drawFactOn('inspire'), repeats: true }}
      options={
        <>
          <div class="idea-chips">
            {LABELS.map(([idea, label]) => (
              <button key={idea} class="chip" data-repeats onClick={() => void inspire(idea)}>
                {label}
              </button>
            ))}
          </div>
          <OracleTabs current="#/oracle/inspire" />
        </>
      }
    >
      {result ? (
        <ResultView
          result={{ ...result, lines: [] }}
          offers={
            <>
              <FillOffer participants={drawn ?? unfilled ?? []} />
              {drawn && drewOwnSlot(result) && (
                <button class="chip" onClick={() => openSheet(<SlotsSheet />)}>
                  <Users size={16} /> Assign 11 and 12
                </button>
              )}
              {result.kind === 'person' && <ListOffer list="people" name={result.headline} />}
              {result.kind === 'place' && <ListOffer list="places" name={result.headline} />}
              <NoteOffer />
            </>
          }
        >
          {result.lines && (
            <p class="story-parts">
              {result.lines.map((line) => (
                <span key={line}>{line}</span>
              ))}
            </p>
          )}
        </ResultView>
      ) : (
        <EmptyStage>Need a story, a name, or a detail to read a meaning into?</EmptyStage>
      )}
      <FactPile />
    </Screen>
  );
}
