import { signal } from '@preact/signals';
import { startFight } from '../../rules/party/fight';
import type { Party, Shapes } from '../../rules/party/party';
import { goTo } from '../app/route';
import { Stepper } from '../components/fields';
import { Forecast } from '../forecast/forecast';
import { EmptyStage } from '../result/result';
import { Screen } from '../shell/screen';
import { finishFight } from './finish-fight';
import type { ViewProps } from './game-view';
import { actInParty } from './party-actions';
import { PartyTabs } from './party-tabs';
import { Roster } from './roster';

/** In the game's steps. */
const apart = signal(0);

/** Before the first blow: who is in it, and how far apart. */
export function Gathering<S extends Shapes>({ view, party }: ViewProps<S> & { party: Party<S> }) {
  const { rules, opening } = view;
  const tabs = <PartyTabs party={party} current="fight" />;

  if (!party.fight) {
    return (
      <Screen
        help={<view.Help />}
        action={{ label: 'Choose foes', run: () => goTo('bestiary') }}
        options={tabs}
      >
        <EmptyStage>All is quiet. Add a foe from the Bestiary to start a fight.</EmptyStage>
      </Screen>
    );
  }

  const { step = 0, engaged = 0 } = rules.distance ?? {};
  const distance = engaged + apart.value * step;
  const action = { distance, field: opening?.field() };
  async function start() {
    if (await actInParty(rules, startFight<S>, action, { stage: 'fight' })) apart.value = 0;
  }

  return (
    <Screen
      help={<view.Help />}
      action={{ label: 'Start fight', run: start }}
      options={
        <>
          {opening && <opening.Options />}
          {rules.distance && (
            <Stepper
              label="Distance"
              noun="distance"
              value={apart.value}
              format={() => (apart.value ? `${distance} ${rules.distance?.unit}` : 'Engaged')}
              onChange={(steps) => (apart.value = steps)}
            />
          )}
          {tabs}
        </>
      }
    >
      <Roster view={view} party={party} />
      <Forecast rules={rules} opening={action} />
      <div class="chips offers">
        <a class="chip" href="#/bestiary">
          Add a foe
        </a>
        <button class="chip" onClick={() => goTo('party', 'new')}>
          New hero
        </button>
        <button class="chip" onClick={() => void finishFight(view)}>
          Call it off
        </button>
      </div>
    </Screen>
  );
}
