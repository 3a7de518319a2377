import { Refusal } from '../../engine/refusal';
import type { Job } from '../job';
import type { Rows } from '../staging';
import { startWorker } from '../workers';
import type { Contents, LibraryItem } from './read';
import type { Question, Reply } from './read-work';

/** A backup that has passed every check. Its bulk stays in the worker until `close`. */
export interface OpenBackup {
  contents: Contents;
  chunk(index: number): Promise<Rows>;
  close(): void;
}

export async function openBackup(files: File[], job: Job): Promise<OpenBackup> {
  const worker = startWorker('backup');
  let waiting: { resolve(answer: unknown): void; reject(error: Error): void } | undefined;
  let ended: Error | undefined;

  function end(reason: string) {
    worker.terminate();
    ended = new Error(reason);
    waiting?.reject(ended);
  }
  const close = () => end('The backup was closed.');

  const ask = <Answer>(question: Question) =>
    new Promise<Answer>((resolve, reject) => {
      if (ended) return reject(ended);
      waiting = { resolve, reject };
      worker.postMessage(question);
    });

  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
    if ('answer' in data) waiting?.resolve(data.answer);
    else if ('problem' in data) waiting?.reject(new (data.refused ? Refusal : Error)(data.problem));
    else job.progress(data.done, data.total, 'Checking the journal');
  });
  for (const failure of ['error', 'messageerror']) {
    worker.addEventListener(failure, () =>
      end('The backup could not be read. Reload and try again.'),
    );
  }
  job.signal.addEventListener('abort', close);

  try {
    job.progress(0, 0, 'Reading the file');
    const contents = await ask<Contents>(files);
    for (let some; (some = await ask<LibraryItem[]>('library')).length > 0;) {
      contents.library.push(...some);
    }
    return { contents, chunk: (index) => ask<Rows>(index), close };
  } catch (error) {
    close();
    throw error;
  }
}
