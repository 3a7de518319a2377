import { endFight } from '../../engine/party/fight';
import type { Game } from '../../engine/party/game';
import { ongoingFight, type Shapes } from '../../engine/party/party';
import { toast } from '../kit/notices';
import { Sheet } from '../kit/sheet';
import { closeAllSheets, closeSheet, openSheet } from '../kit/sheets';
import { actInParty, partyOf } from '../state/party';
import { goTo } from '../state/route';
import type { GameView } from './game-view';
import { watchPage } from './watch-page';

async function end<S extends Shapes>(rules: Game<S>, goOn: () => void): Promise<void> {
  const isStillHere = watchPage();
  const entries = await actInParty(rules, endFight<S>, null);
  const ended = entries?.find((entry) => entry.kind === 'fight-end');
  if (!ended) return;
  if (isStillHere()) {
    closeAllSheets();
    goOn();
  }
  toast(`${ended.prompt}: ${ended.headline}`);
}

function WarningSheet({ warning, onEnd }: { warning: string; onEnd: () => void }) {
  return (
    <Sheet
      title="End the fight?"
      footer={
        <>
          <button class="button" onClick={onEnd}>
            End it anyway
          </button>
          <button class="button primary" onClick={closeSheet}>
            Stay in the fight
          </button>
        </>
      }
    >
      <p>{warning}</p>
    </Sheet>
  );
}

/** Ends the fight, or first asks, if the game says that there is something to lose by it. */
export async function finishFight<S extends Shapes>(
  { rules }: Pick<GameView<S>, 'rules'>,
  goOn = () => goTo('party', 'heroes'),
): Promise<void> {
  const party = partyOf(rules);
  const warning = ongoingFight(party) && rules.endFightWarning?.(party);
  if (warning) openSheet(<WarningSheet warning={warning} onEnd={() => void end(rules, goOn)} />);
  else await end(rules, goOn);
}
