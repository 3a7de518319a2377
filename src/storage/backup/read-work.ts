import { Refusal } from '../../engine/refusal';
import type { Rows } from '../staging';
import { readBackup, type Contents } from './read';

/** The files to read, and then the number of each chunk wanted. */
export type Question = File[] | number;
export type Reply =
  | { answer: Contents | Rows }
  | { done: number; total: number }
  | { problem: string; refused: boolean };

const reply = (message: Reply) => postMessage(message);
let chunks: Rows[] = [];

async function answer(question: Question): Promise<void> {
  try {
    if (typeof question === 'number') return reply({ answer: chunks[question] ?? {} });
    const read = await readBackup(question, (done, total) => reply({ done, total }));
    chunks = read.chunks;
    reply({ answer: read.contents });
  } catch (error) {
    const problem = error instanceof Error ? error.message : String(error);
    reply({ problem, refused: error instanceof Refusal });
  }
}

/** The worker's listener. */
export const readBackups = ({ data }: MessageEvent<Question>): void => void answer(data);
