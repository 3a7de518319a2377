import { Refusal } from '../../engine/refusal';
import type { Rows } from '../staging';
import { inChunks } from './format';
import { readBackup, type Contents, type LibraryItem } from './read';

/** The files to read, then more of their library until none comes, then each chunk by its number. */
export type Question = File[] | 'library' | number;
export type Reply =
  | { answer: Contents | LibraryItem[] | Rows }
  | { done: number; total: number }
  | { problem: string; refused: boolean };

const reply = (message: Reply) => postMessage(message);
let chunks: Rows[] = [];
/** Taking in a large library as one message would stall the page. */
let library: LibraryItem[][] = [];

async function answer(question: Question): Promise<void> {
  try {
    if (typeof question === 'number') return reply({ answer: chunks[question] ?? {} });
    if (question === 'library') return reply({ answer: library.shift() ?? [] });
    const read = await readBackup(question, (done, total) => reply({ done, total }));
    chunks = read.chunks;
    library = [...inChunks(read.contents.library)];
    reply({ answer: { ...read.contents, library: [] } });
  } catch (error) {
    const problem = error instanceof Error ? error.message : String(error);
    reply({ problem, refused: error instanceof Refusal });
  }
}

/** The worker's listener. */
export const readBackups = ({ data }: MessageEvent<Question>): void => void answer(data);
