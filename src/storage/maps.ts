import type { Campaign } from '../engine/campaign';
import type { StoredEntry } from '../engine/entry';
import { MOST_NOTES_LENGTH, type ListItem } from '../engine/lists';
import { cellName } from '../engine/maps/grid';
import { mapCaption, type CardMap } from '../engine/maps/map';
import { within } from '../engine/solo/limits';
import { db, reconnecting } from './database';
import { beside } from './journal-index';
import { changeLists } from './lists';

/** The maps that were put down, the latest first. One is there as often as it was left. */
const left = (campaign: string) => beside({ campaign, kind: 'map-left' }, 'before', Infinity);

const mapIn = (entry?: StoredEntry) => (entry?.kind === 'map-left' ? entry.data : undefined);

const reading = <T>(work: () => Promise<T>) =>
  reconnecting(() => db.transaction('r', [db.campaigns, db.entries], work));

const mapInHand = async (campaign: string) => (await db.campaigns.get(campaign))?.state.map;

/** A map as it stands, and the id of the one in hand at that moment. */
export const findMap = (campaign: string, id: string) =>
  reading(async () => {
    const held = await mapInHand(campaign);
    const kept = left(campaign).filter((entry) => mapIn(entry)?.id === id);
    return { map: held?.id === id ? held : mapIn(await kept.first()), inHand: held?.id };
  });

/** Every map of a campaign as it stands, by id. */
export const allMaps = (campaign: string): Promise<Map<string, CardMap>> =>
  reading(async () => {
    const maps = new Map<string, CardMap>();
    const keep = (map?: CardMap) => map && !maps.has(map.id) && maps.set(map.id, map);
    keep(await mapInHand(campaign));
    await left(campaign).each((entry) => keep(mapIn(entry)));
    return maps;
  });

export const placeOf = (campaign: string, map: string) =>
  reconnecting(() => db.lists.get([campaign, map]));

const newPlace = (campaign: string, map: CardMap): ListItem => ({
  campaign,
  id: map.id,
  list: 'places',
  name: map.name,
  notes: mapCaption(map),
  addedAt: Date.now(),
  squareNotes: [],
});

/** Gives the map in hand its place in the list, if it has none. */
export const listMapInHand = (campaign: string): Promise<unknown> =>
  changeLists(campaign, async () => {
    const map = await mapInHand(campaign);
    if (!map || (await db.lists.get([campaign, map.id]))) return undefined;
    return db.lists.put(newPlace(campaign, map));
  });

/** An empty note takes the old one away. A deleted place comes back, to hold it. */
export async function noteSquare(campaign: string, map: CardMap, cell: number, words: string) {
  const text = within(MOST_NOTES_LENGTH, 'A square’s note', words);
  await changeLists(campaign, async () => {
    const place = (await db.lists.get([campaign, map.id])) ?? newPlace(campaign, map);
    const others = (place.squareNotes ?? []).filter((note) => note.cell !== cell);
    delete place.deletedAt;
    return db.lists.put({ ...place, squareNotes: text ? [...others, { cell, text }] : others });
  });
}

/**
 * Inside an undo or a redo of the step that began a map: its place goes among the deleted, or comes
 * back. Gives the notes that this leaves with no map to show them.
 */
export async function followBeginning({ id }: Campaign, moved: StoredEntry[], undoing: boolean) {
  const [begun] = moved.flatMap((each) =>
    each.kind === 'map' && each.data?.begun ? each.data : [],
  );
  const place = begun && (await db.lists.get([id, begun.map]));
  if (!place) return [];
  delete place.deletedAt;
  await db.lists.put(undoing ? { ...place, deletedAt: Date.now() } : place);
  const notes = undoing ? (place.squareNotes ?? []) : [];
  return notes.map(({ cell, text }) => `${place.name}, ${cellName(cell)}: ${text}`);
}
