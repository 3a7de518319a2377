import { startWorker } from '../../storage/workers';
import type { Job, Order, Progress } from '../odds/forecast-work';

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
