import { generatorFrom, shuffled, type Seed } from '../../draw/generator';
import type { Rule, Stage } from '../play';
import { refuse } from '../refusal';
import { capital, count } from '../words';
import { forecast, LEAST_WINS, verdictOf, winShare, type Tally } from './forecast';
import type { Foes, Matchup } from './forecast-fight';
import type { Game } from './game';

/** The search stops once it has this many to draw among. */
export const ENOUGH_FOUND = 6;

/** One way to meet a creature. */
export interface Meeting extends Foes {
  id: string;
  blurb: string;
  level?: number;
}

export interface Find {
  meeting: Meeting;
  /** The party's share of wins. */
  wins: number;
}

export interface Search {
  tried: number;
  fair: Find[];
  /** Of those that aren't Fair. */
  nearest?: Find;
}

const { Fair: LOW, Easy: HIGH } = LEAST_WINS;
const missOf = ({ wins }: Find) => Math.abs(wins - (LOW + HIGH) / 2);

/** Three standard errors from both ends of Fair, where more fights would hardly change the word. */
function isClear(tally: Tally): boolean {
  const clearOf = (end: number) =>
    Math.abs(winShare(tally) - end) > 3 * Math.sqrt((end * (1 - end)) / tally.fights);
  return tally.fights >= 20 && clearOf(LOW) && clearOf(HIGH);
}

/**
 * Takes the creatures in a random order. Each is a ladder of meetings from the weakest up, which is
 * halved until a rung is Fair. Gives the one running search after each fight.
 */
export function* findFair(
  rules: Game,
  matchup: Matchup,
  ladders: readonly Meeting[][],
  seed: Seed,
): Generator<Search, void> {
  const search: Search = { tried: 0, fair: [] };
  for (let rungs of shuffled(ladders, generatorFrom(seed))) {
    for (;;) {
      const middle = Math.floor((rungs.length - 1) / 2);
      const meeting = rungs[middle];
      if (!meeting) break;
      const find = { meeting, wins: 0 };
      for (const tally of forecast(rules, { ...matchup, foes: meeting })) {
        find.wins = winShare(tally);
        if (isClear(tally)) break;
        yield search;
      }
      if (verdictOf(find.wins) === 'Fair') {
        search.fair.push(find);
        break;
      }
      if (!search.nearest || missOf(find) < missOf(search.nearest)) search.nearest = find;
      rungs = find.wins < LOW ? rungs.slice(0, middle) : rungs.slice(middle + 1);
    }
    search.tried++;
    yield search;
    if (search.fair.length === ENOUGH_FOUND) return;
  }
}

/** What a bestiary keeps of the draw. */
export interface Met {
  speciesId: string;
  el?: number;
  number?: number;
}

/** One die with a side for each Fair find or, failing any, the near miss. */
export const drawFair: Rule<{ search: Search; stage: Stage }> = (play, { search, stage }) => {
  const { draw } = play;
  const { fair, nearest } = search;
  const place = fair.length > 1 ? draw.lookUp(() => draw.roll(fair.length, 'encounter')) : 1;
  const { meeting, wins } =
    fair[place - 1] ?? nearest ?? refuse('No creature fits. Clear the search and draw again.');
  const { id, foe, number, level, blurb } = meeting;
  const data: Met = { speciesId: id, number, ...(level !== undefined && { el: level }) };
  const among =
    fair.length > 0
      ? `number ${place} of ${count(fair.length, 'fair fight')}`
      : `None is Fair: this is the nearest, and it is ${verdictOf(wins)}`;
  play.report(
    {
      kind: 'encounter',
      prompt: fair.length > 0 ? 'Fair encounter' : 'Nearest to a fair encounter',
      headline: number > 1 ? `${foe.name} × ${number}` : foe.name,
      meaning: blurb,
      sum: level === undefined ? capital(among) : `EL ${level} · ${among}`,
      data,
    },
    stage,
  );
};
