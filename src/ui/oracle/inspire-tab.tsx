import { EmptyStage } from '../kit/result/result';
import { Screen } from '../screen/screen';
import { StagedResult } from '../stage/staged-result';
import { INSPIRE } from '../state/actions';
import { shownOn } from '../state/campaign';
import { DRAW_FACT } from '../state/oracle-actions';
import { FactPile } from './fact-pile';
import { InspireHelp } from './inspire-help';
import './inspire.css';
import { OracleSubTabs } from './sub-tabs';

export default function InspireTab() {
  const result = shownOn('inspire');
  return (
    <Screen
      help={<InspireHelp />}
      action={{ label: DRAW_FACT.label, run: () => DRAW_FACT.run({}), repeats: true, draws: true }}
      options={
        <>
          <div class="idea-chips">
            {Object.entries(INSPIRE).map(([idea, action]) => (
              <button key={idea} class="chip" data-repeats onClick={() => void action.run()}>
                {action.label}
              </button>
            ))}
          </div>
          <OracleSubTabs current="#/oracle/inspire" />
        </>
      }
    >
      {result ? (
        <StagedResult result={result} />
      ) : (
        <EmptyStage>Need a story, a name, or a detail to read a meaning into?</EmptyStage>
      )}
      <FactPile />
    </Screen>
  );
}
