import { computed, type ReadonlySignal } from '@preact/signals';
import { refuse } from '../../rules/refusal';
import { LIBRARY_KINDS } from '../../storage/backup/library-kinds';
import { db, writing } from '../../storage/database';
import { overlay, shelf } from '../../storage/library';
import { liveSignal } from './live';
import { attempt, toast } from './notices';

export interface Named {
  id: string;
  name: string;
}

/** One of our lists, with the player's edits and additions laid over it. */
export interface HouseContent<Item extends Named> {
  /** Undefined until storage has answered. */
  all: ReadonlySignal<Item[] | undefined>;
  /** The badge of an item that the player made or changed. */
  ownership: (id: string) => 'Yours' | 'Edited' | undefined;
  isStored: (id: string) => Promise<boolean>;
  /** Checks and stores all of them or none. True if they were saved. */
  save: (...items: Item[]) => Promise<boolean>;
  /** Deletes the player's item, or their edit of one of ours, and offers it back. */
  remove: (item: Item) => Promise<boolean>;
}

/** `kind` must be in `LIBRARY_KINDS`. Its schema checks each save, so a backup can always be read. */
export function houseContent<Item extends Named>(
  kind: string,
  builtIn: readonly Item[],
): HouseContent<Item> {
  const items = shelf<Item>(kind);
  const stored = liveSignal(() => items.list());
  const storedIds = computed(() => new Set(stored.value?.map(({ id }) => id)));

  function ownership(id: string) {
    if (!storedIds.value.has(id)) return undefined;
    return builtIn.some((item) => item.id === id) ? 'Edited' : 'Yours';
  }

  async function checked(item: Item): Promise<Item> {
    const schema = await LIBRARY_KINDS.get(kind)?.schema();
    if (!schema) throw new Error(`Backups can’t hold “${kind}”`);
    const read = await schema['~standard'].validate(item);
    if (read.issues) refuse(read.issues[0]?.message ?? `${item.name} can’t be saved.`);
    // The schema's reading has the same fields, with their text trimmed.
    return Object.assign({}, item, read.value);
  }

  const save = (...drafts: Item[]) =>
    attempt(async () => {
      const sound = await Promise.all(drafts.map(checked));
      await writing([db.library], () => Promise.all(sound.map((item) => items.save(item))));
    });

  const remove = (item: Item) =>
    attempt(async () => {
      const done = ownership(item.id) === 'Edited' ? 'Dropped your edit of' : 'Deleted';
      await items.remove(item.id);
      const putBack = async () => (await save(item)) && toast(`Put back ${item.name}.`);
      toast(`${done} ${item.name}.`, { label: 'Put back', run: () => void putBack() });
    });

  return {
    all: computed(() => stored.value && overlay(builtIn, stored.value)),
    ownership,
    isStored: async (id) => !!(await items.get(id)),
    save,
    remove,
  };
}
