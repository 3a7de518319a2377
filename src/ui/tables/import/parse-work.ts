import { decodeText } from '../../../tables/file-text';
import type { Found } from '../../../tables/import/found';
import { importTables } from '../../../tables/import/import';
import { asFactGrid } from './fact-grid';

export interface Question {
  sources: (File | string)[];
  factGrid: boolean;
}

export interface Summary {
  formats: string[];
  notes: string[];
  problems: string[];
}

/** Tables come one a message, so that the page never has much to unpack at once. */
export type Reply = { progress: number } | { found: Found } | { summary: Summary };

const reply = (message: Reply) => postMessage(message);

async function answer({ sources, factGrid }: Question): Promise<void> {
  const summary: Summary = { formats: [], notes: [], problems: [] };
  for (const [index, source] of sources.entries()) {
    const pasted = typeof source === 'string';
    const named = (words: string) => (pasted ? words : `${source.name}: ${words}`);
    try {
      const text = pasted ? source : decodeText(new Uint8Array(await source.arrayBuffer()));
      const read = importTables(text, pasted ? undefined : source.name, (done, total) =>
        reply({ progress: (index + done / (total || 1)) / sources.length }),
      );
      const imported = factGrid ? asFactGrid(text, read) : read;
      if ('problem' in imported) summary.problems.push(named(imported.problem));
      else {
        summary.formats.push(imported.format);
        summary.notes = summary.notes.concat(imported.notes.map(named));
        for (const found of imported.found) reply({ found });
      }
    } catch (error) {
      summary.problems.push(named(`It could not be read. ${String(error)}`));
    }
  }
  reply({ summary });
}

/** The worker's listener. */
export const parseTables = ({ data }: MessageEvent<Question>): void => void answer(data);
