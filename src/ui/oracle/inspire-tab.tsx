import { NoteOffer } from '../result/note-offer';
import { EmptyStage, ResultView, shownOn } from '../result/result';
import { Screen } from '../shell/screen';
import { drawFactOn } from './draw-fact';
import { FactPile } from './fact-pile';
import { FactsHelp } from './facts-help';
import { OracleTabs } from './oracle-tabs';

export default function InspireTab() {
  const result = shownOn('inspire');
  return (
    <Screen
      help={<FactsHelp />}
      action={{ label: 'Draw a fact', run: () => drawFactOn('inspire') }}
      options={<OracleTabs current="#/oracle/inspire" />}
    >
      {result ? (
        <ResultView result={result} offers={<NoteOffer />} />
      ) : (
        <EmptyStage>Stuck? Draw a few facts, and read a meaning into them.</EmptyStage>
      )}
      <FactPile />
    </Screen>
  );
}
