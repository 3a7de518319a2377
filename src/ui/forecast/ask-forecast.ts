import type { Game } from '../../engine/party/game';
import { isFoe, type Party } from '../../engine/party/party';
import { startWorker } from '../../storage/workers';
import type { Job, Order, Progress } from '../odds/forecast-work';
import { partyOf } from '../state/party';

/** Who fights when the campaign has no hero who can. */
export interface StandIn {
  /** As in "Against a lone fighter". */
  name: string;
  party: Party;
}

export const NO_HERO = 'No hero is able to fight. Make one first.';

export function ourSide(rules: Game, standIn?: StandIn): StandIn | undefined {
  const party = partyOf(rules);
  const able = party.characters.some((each) => !isFoe(each) && rules.health(each) === 'up');
  return able ? { name: 'your party', party } : standIn;
}

/** One of its own, so that the odds of a move never wait for a forecast. */
let worker: Worker | undefined;
let latest = 0;

const send = (order: Order) => worker?.postMessage(order);

/** Starts a job in place of any other, and reports as it goes. Gives a way to stop it. */
export function askForecast<Value>(job: Job, report: (progress: Progress<Value>) => void) {
  const ticket = ++latest;
  const listening = new AbortController();
  const { signal } = listening;

  function hear({ data }: MessageEvent<Progress<Value> & { ticket: number }>) {
    if (data.ticket === ticket) report(data);
  }
  function fail() {
    worker?.terminate();
    worker = undefined;
    report({ done: true, problem: 'The forecast couldn’t be loaded.' });
  }

  worker ??= startWorker('odds');
  worker.addEventListener('message', hear, { signal });
  worker.addEventListener('error', fail, { signal });
  send({ ticket, job });
  return () => {
    listening.abort();
    if (latest === ticket) send({ ticket: ++latest });
  };
}
