import { isNote, type Note } from '../engine/entry';
import { allOf, db } from './database';

export async function lastNote(campaignId: string): Promise<Note | undefined> {
  const notes = db.entries.where('[campaign+kind+position]').between(...allOf(campaignId, 'note'));
  const entry = await notes.last();
  return entry && isNote(entry) ? entry : undefined;
}
