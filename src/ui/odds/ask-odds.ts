import { startWorker } from '../../storage/workers';
import type { Chance, OddsQuestion } from './odds-work';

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
  worker ??= listeningWorker();
  worker.postMessage(working.question);
}

function listeningWorker(): Worker {
  const started = startWorker('odds');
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
