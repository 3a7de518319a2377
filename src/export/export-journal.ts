import type { Campaign } from '../engine/campaign';
import { allOf, db, reconnecting } from '../storage/database';
import { storedGame } from '../storage/games';
import type { Job } from '../storage/job';
import { eachChunk } from '../storage/journal';
import { listItems } from '../storage/lists';
import { allMaps } from '../storage/maps';
import { withHeadings, type Book } from './book';
import { lonelog } from './lonelog';
import { storyHtml } from './story-html';
import { storyMarkdown } from './story-markdown';

const FORMATS = {
  markdown: { writer: storyMarkdown, extension: 'md', type: 'text/markdown' },
  html: { writer: storyHtml, extension: 'html', type: 'text/html' },
  lonelog: { writer: lonelog, extension: 'lonelog.md', type: 'text/markdown' },
};
export type Format = keyof typeof FORMATS;

/** A chunk of very long notes is written in slices, with a pause for taps between them. */
const SLICE_MS = 30;

function textIn(data: unknown, key: string): string {
  const value: unknown = data instanceof Object ? Reflect.get(data, key) : '';
  return typeof value === 'string' ? value : '';
}

async function readScenes(campaignId: string): Promise<Book['scenes']> {
  const range = db.entries.where('[campaign+kind+position]').between(...allOf(campaignId, 'scene'));
  const scenes: Book['scenes'] = new Map();
  for (const entry of await reconnecting(() => range.toArray())) {
    if (entry.kind !== 'scene') continue;
    scenes.set(entry.scene, {
      title: textIn(entry.data, 'title'),
      goal: textIn(entry.data, 'goal'),
    });
  }
  return scenes;
}

export async function exportJournal(
  campaign: Campaign,
  { format, mechanics }: { format: Format; mechanics: boolean },
  job: Job,
): Promise<{ blob: Blob; extension: string }> {
  const { id, name, createdAt, playedAt } = campaign;
  const { writer: newWriter, extension, type } = FORMATS[format];
  const [scenes, lists, maps] = await Promise.all([readScenes(id), listItems(id), allMaps(id)]);
  const game = storedGame(campaign.game).name;
  const writer = newWriter({ name, game, createdAt, playedAt, scenes, lists, maps, mechanics });
  const write = withHeadings(writer);
  const parts: BlobPart[] = [writer.opening];

  await eachChunk(
    id,
    async (entries) => {
      let text = '';
      let sliceEnd = performance.now() + SLICE_MS;
      for (const entry of entries) {
        text += write(entry);
        if (performance.now() < sliceEnd && entry !== entries.at(-1)) continue;
        parts.push(new Blob([text]));
        text = '';
        job.progress(entry.position, campaign.nextPosition - 1, 'Writing the journal');
        await new Promise((resume) => setTimeout(resume));
        job.signal.throwIfAborted();
        sliceEnd = performance.now() + SLICE_MS;
      }
    },
    job.signal,
  );
  job.signal.throwIfAborted();
  parts.push(writer.closing());
  return { blob: new Blob(parts, { type: `${type};charset=utf-8` }), extension };
}
