import type { Chance, OddsQuestion } from './odds.worker';

interface Request {
  question: OddsQuestion;
  deliver: (chance: Chance | null) => void;
}

let worker: Worker | undefined;
let working: Request | undefined;
const waiting = new Set<Request>();

function next(answer: Chance | null = null) {
  working?.deliver(answer);
  [working] = waiting;
  if (!working) return;
  waiting.delete(working);
  worker ??= startWorker();
  worker.postMessage(working.question);
}

export const newOddsWorker = () =>
  new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });

function startWorker(): Worker {
  const started = newOddsWorker();
  started.addEventListener('message', ({ data }: MessageEvent<Chance | null>) => next(data));
  started.addEventListener('error', () => {
    started.terminate();
    worker = undefined;
    next();
  });
  return started;
}

/** Works out a chance off the main thread. Withdrawing it saves the work, if it hasn't begun. */
export function askOdds(question: OddsQuestion, deliver: Request['deliver']): () => void {
  const request = { question, deliver };
  waiting.add(request);
  if (!working) next();
  return () => {
    waiting.delete(request);
    request.deliver = () => {};
  };
}
