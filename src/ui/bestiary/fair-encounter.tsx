import { Scale } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import {
  drawFair,
  ENOUGH_FOUND,
  type Meeting,
  type Met,
  type Search,
} from '../../engine/party/forecast-fair';
import type { Game } from '../../engine/party/game';
import type { Stage } from '../../engine/rule';
import { count } from '../../engine/words';
import { newSeed } from '../../storage/random';
import { askForecast, NO_HERO, ourSide, type StandIn } from '../forecast/ask-forecast';
import { toast } from '../kit/notices';
import { Sheet } from '../kit/sheet';
import { closeSheet, openSheet } from '../kit/sheets';
import type { Progress } from '../odds/forecast-work';
import { act } from '../state/act';
import { campaign } from '../state/campaign';
import { goTo } from '../state/route';
import './bestiary.css';

/** What it takes to draw an encounter among the creatures listed. */
export interface Encounters {
  rules: Game;
  standIn?: StandIn;
  /** Where the game’s draws are shown. */
  stage: Stage;
  /** For each creature listed, the ways to meet it, from the weakest up. */
  ladders: () => Meeting[][];
  /** Sets the creature's page to this level and number. */
  prepare: (met: Met) => void;
}

function FairSearch({ rules, standIn, stage, ladders, prepare }: Encounters) {
  const [side] = useState(() => ourSide(rules, standIn));
  const [among] = useState(() => ({ ladders: ladders(), seed: newSeed() }));
  const [progress, setProgress] = useState<Progress<Search>>();

  async function draw(search: Search) {
    closeSheet();
    const [entry] = (await act(drawFair, { search, stage })) ?? [];
    if (!entry) return;
    const met = entry.data as Met;
    prepare(met);
    goTo('bestiary', met.speciesId);
    if (search.fair.length === 0) toast('None is Fair. This is the nearest.');
  }

  useEffect(() => {
    if (!side) return undefined;
    const matchup = { party: side.party, options: campaign().options };
    return askForecast<Search>({ game: rules.id, matchup, among }, (told) => {
      setProgress(told);
      if (told.done && told.value) void draw(told.value);
    });
  }, []);

  const problem = side ? progress?.problem : NO_HERO;
  const { tried = 0, fair = [] } = progress?.value ?? {};
  const cancel = (
    <button class="button" onClick={closeSheet}>
      Cancel
    </button>
  );
  return (
    <Sheet title="A fair encounter" footer={cancel}>
      {problem ? (
        <p role="alert">{problem}</p>
      ) : (
        <>
          <p>Looking for fights that {side?.name} would win 55 to 80% of the time.</p>
          <progress
            class="fair-progress"
            aria-label="Search"
            value={Math.max(tried / among.ladders.length, fair.length / ENOUGH_FOUND)}
          />
          <p class="muted">
            {count(tried, 'creature')} tried, {fair.length} found
          </p>
        </>
      )}
    </Sheet>
  );
}

/** For a list with at least one creature in it. */
export function FairEncounter(props: Encounters) {
  return (
    <button class="button" onClick={() => openSheet(<FairSearch {...props} />)}>
      <Scale size={18} /> Draw a fair encounter
    </button>
  );
}
