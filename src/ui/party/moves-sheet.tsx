import type { Shapes } from '../../engine/party/party';
import { Select } from '../kit/fields';
import { Sheet } from '../kit/sheet';
import { closeAllSheets, openSheet } from '../kit/sheets';
import { partyOf } from '../state/party';
import { endTurn, playBlows } from './fight-actions';
import { fightChoice, pickMove } from './fight-choice';
import { FighterSheet } from './fighter-sheet';
import { finishFight } from './finish-fight';
import type { ViewProps } from './game-view';

/** All that the acting fighter could do, and all that the player can do to the fight. */
export function MovesSheet<S extends Shapes>({ view }: ViewProps<S>) {
  const party = partyOf(view.rules);
  const now = fightChoice(view, party);
  const closing = (work: () => unknown) => () => {
    closeAllSheets();
    work();
  };

  return (
    <Sheet title={now ? `${now.actor.name}’s turn` : 'The fight'}>
      {now && (
        <>
          {view.MoveOptions && <view.MoveOptions actor={now.actor} />}
          <div class="move-list">
            {now.choices.map(({ key, label, hint }) => (
              <button
                key={key}
                class="button"
                aria-pressed={key === now.choice?.key}
                onClick={closing(() => pickMove(now.actor.id, key))}
              >
                {label} {hint && <small>{hint}</small>}
              </button>
            ))}
          </div>
        </>
      )}
      <div class="chips">
        {now && (
          <>
            <button class="chip" onClick={closing(() => endTurn(view, now.actor.id))}>
              End turn
            </button>
            <button
              class="chip"
              onClick={closing(() => {
                const { round } = party.fight ?? {};
                const thisTurn = () => partyOf(view.rules).fight?.round === round;
                void playBlows(view, ({ id }) => id === now.actor.id && thisTurn());
              })}
            >
              Let the app play this turn
            </button>
          </>
        )}
        <a class="chip" href="#/bestiary">
          Add a foe
        </a>
        <button class="chip" onClick={closing(() => finishFight(view))}>
          End fight
        </button>
      </div>
      <Select
        label="Adjust a fighter"
        value=""
        options={[
          { value: '', label: 'Choose…' },
          ...party.characters.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChange={(id) => id && openSheet(<FighterSheet view={view} id={id} />)}
      />
    </Sheet>
  );
}
