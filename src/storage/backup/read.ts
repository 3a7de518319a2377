import * as v from 'valibot';
import type { Entry } from '../../campaign/entry';
import { listItemSchema } from '../../campaign/lists-schema';
import { storedGame } from '../../rules/game-formats';
import { readParty } from '../../rules/party/party-rule';
import { refuse } from '../../rules/refusal';
import type { Settings } from '../settings';
import type { Rows } from '../staging';
import { campaignSchema } from './campaign-schema';
import { check, damaged } from './check';
import { entrySchema } from './entry-schema';
import { inChunks, type SavedCampaign } from './format';
import { LIBRARY_KINDS } from './library-kinds';
import { readFiles } from './read-files';

export interface LibraryItem {
  kind: string;
  value: { id: string; name: string };
  noun: string;
  longestName: number;
  isEdit: boolean;
}

/** All of a backup but its journals and lists, which are fetched a chunk at a time. */
export interface Contents {
  savedAt: number;
  campaigns: { campaign: SavedCampaign; entries: number; heroes: string[] }[];
  library: LibraryItem[];
  settings?: Partial<Settings>;
  chunks: number;
}

const named = v.object({ id: v.string(), name: v.string() });
const nameOf = (thing: unknown, otherwise: string) =>
  v.is(named, thing) ? `“${thing.name.slice(0, 60)}”` : otherwise;

async function readCampaign(data: unknown) {
  const where = nameOf(data, 'a campaign');
  check(campaignSchema, data, where);
  const game = storedGame(data.game);
  const party = readParty(game, data.state.game);
  check((await game.schemas()).party, party, `the party of ${where}`);
  if (party.characters.some(({ id }) => Number(id) > data.state.lastId)) {
    damaged(`in ${where}, a character has an id that was never given out`);
  }
  const heroes = party.characters.filter(({ role }) => role === 'hero').map(({ name }) => name);
  return { campaign: data as SavedCampaign, heroes, where, keys: new Set<unknown>(), entries: 0 };
}

async function readItem(row: unknown): Promise<LibraryItem> {
  check(v.object({ kind: v.string(), id: v.string(), value: named }), row, 'the library');
  const kind =
    LIBRARY_KINDS.get(row.kind) ??
    refuse(
      `This backup holds a “${row.kind.slice(0, 40)}”, which needs a newer Kingless. Update the app.`,
    );
  const { noun, longestName } = kind;
  const { value } = row;
  const where = `the ${noun} ${nameOf(value, '')}`;
  if (row.id !== value.id) damaged(`${where} has two different ids`);
  check(await kind.schema(), row.value, where);
  return { kind: row.kind, value, noun, longestName, isEdit: kind.isEdit(row.id) };
}

/** Checks everything that the app will trust, or refuses with the first thing wrong. */
export async function readBackup(
  chosen: File[],
  progress: (done: number, total: number) => void = () => {},
  mostBytes?: number,
): Promise<{ contents: Contents; chunks: Rows[] }> {
  const files = await readFiles(chosen, mostBytes);
  const { savedAt, settings } = files[0] ?? refuse('Choose a backup file.');
  const all = (section: 'campaigns' | 'library' | 'lists' | 'entries') =>
    files.flatMap((file) => file[section]);

  const campaigns = await Promise.all(all('campaigns').map(readCampaign));
  const byId = new Map(campaigns.map((each) => [each.campaign.id, each]));
  if (byId.size === 0) damaged('it holds no campaign');
  if (byId.size < campaigns.length) damaged('two campaigns share an id');

  const library = await Promise.all(all('library').map(readItem));
  if (new Set(library.map(({ kind, value }) => `${kind}/${value.id}`)).size < library.length) {
    damaged('two items in the library share an id');
  }

  function claim(campaign: string, key: string | number, what: string, clash: string) {
    const owner = byId.get(campaign) ?? damaged(`${what} belongs to no campaign in it`);
    if (owner.keys.has(key)) damaged(`in ${owner.where}, ${what} has the ${clash} of another`);
    owner.keys.add(key);
    return owner;
  }

  const lists = all('lists').map((row) => {
    check(listItemSchema, row, 'a list of threads, people or places');
    claim(row.campaign, row.id, 'an item of a list', 'id');
    return row;
  });

  const entries = all('entries').map((row, index, { length }): Entry => {
    if (index % 2000 === 0) progress(index, length);
    const what = `journal entry ${index + 1}`;
    check(entrySchema, row, what);
    const owner = claim(row.campaign, row.position, what, 'position');
    if (row.position >= owner.campaign.nextPosition) {
      damaged(`in ${owner.where}, ${what} lies past the journal’s end`);
    }
    owner.entries++;
    return row;
  });

  const chunks: Rows[] = [
    ...Array.from(inChunks(lists), (some) => ({ lists: some })),
    ...Array.from(inChunks(entries), (some) => ({ entries: some })),
  ];
  const summaries = campaigns.map((each) => ({
    campaign: each.campaign,
    entries: each.entries,
    heroes: each.heroes,
  }));
  return {
    contents: { savedAt, settings, library, campaigns: summaries, chunks: chunks.length },
    chunks,
  };
}
