import { db } from '../database';
import { inChunks } from './format';

/** Lets the page take a tap. It waits on a read, since a timer would end a transaction. */
export const breathe = (): Promise<unknown> => db.settings.get('');

/** Works through a long list a chunk at a time, and joins what that gives. */
export async function paced<Item extends object, Made>(
  items: Item[],
  work: (some: Item[]) => Made[] | Promise<Made[]>,
): Promise<Made[]> {
  const made: Made[] = [];
  for (const some of inChunks(items)) {
    await breathe();
    made.push(...(await work(some)));
  }
  return made;
}
