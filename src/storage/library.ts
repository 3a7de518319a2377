import { allOf, db, reconnecting, writing } from './database';

/** A kind of thing that the player can make, or store over a built-in one by using its id. */
export interface Shelf<Item extends { id: string }> {
  kind: string;
  list(): Promise<Item[]>;
  get(id: string): Promise<Item | undefined>;
  save(item: Item): Promise<unknown>;
  remove(id: string): Promise<void>;
}

export function shelf<Item extends { id: string }>(kind: string): Shelf<Item> {
  const rows = () => db.library.where(':id').between(...allOf(kind));
  return {
    kind,
    list: () => reconnecting(() => rows().toArray((all) => all.map((row) => row.value as Item))),
    get: (id) => reconnecting(() => db.library.get([kind, id], (row) => row?.value as Item)),
    save: (item) => writing([db.library], () => db.library.put({ kind, id: item.id, value: item })),
    remove: (id) => writing([db.library], () => db.library.delete([kind, id])),
  };
}

/** The built-in items, each replaced by the player's edit of it, and then the player's own. */
export function overlay<Item extends { id: string }>(
  builtIn: readonly Item[],
  stored: readonly Item[],
): Item[] {
  return [...new Map([...builtIn, ...stored].map((item) => [item.id, item])).values()];
}
