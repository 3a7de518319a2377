import type { GenericSchema } from 'valibot';
import { DESCRIPTION_NAME_LENGTH } from '../../rules/abs12/heroes/limits';
import { LIMITS } from '../../rules/abs12/species/limits';
import { GAME_FORMATS, storedGame } from '../../rules/game-formats';
import { isRecord } from '../../rules/merge';
import { refuse } from '../../rules/refusal';

export interface LibraryKind {
  /** What the player calls one. */
  noun: string;
  longestName: number;
  /** Whether the item under this id replaces a built-in one. */
  isEdit(id: string): boolean;
}

/** The player's own items have ids from `newId`. */
const isBuiltInId = (id: string) => !/^[0-9a-z]{14}$/.test(id);

/** Every kind of `shelf`. No other can be saved or restored. */
export const LIBRARY_KINDS = new Map<string, LibraryKind & { schema(): Promise<GenericSchema> }>([
  [
    'chart',
    {
      noun: 'chart',
      longestName: 200,
      isEdit: () => true,
      schema: async () => (await import('./table-schema')).tableSchema,
    },
  ],
  [
    'table',
    {
      noun: 'table',
      longestName: 200,
      isEdit: () => false,
      schema: async () => (await import('./table-schema')).tableSchema,
    },
  ],
  [
    'abs12-species',
    {
      noun: 'creature',
      longestName: LIMITS.nameLength,
      isEdit: isBuiltInId,
      schema: async () => (await import('../../rules/abs12/species/schema')).SpeciesSchema,
    },
  ],
  [
    'abs12-description',
    {
      noun: 'description',
      longestName: DESCRIPTION_NAME_LENGTH,
      isEdit: isBuiltInId,
      schema: async () => (await import('../../rules/abs12/heroes/sheet-schema')).descriptionSchema,
    },
  ],
  [
    'abs12-weapon',
    {
      noun: 'weapon',
      longestName: LIMITS.nameLength,
      isEdit: isBuiltInId,
      schema: async () => (await import('../../rules/abs12/catalogue-schemas')).weaponSchema,
    },
  ],
  [
    'abs12-template',
    {
      noun: 'template',
      longestName: LIMITS.nameLength,
      isEdit: () => true,
      schema: async () => (await import('../../rules/abs12/catalogue-schemas')).templateSchema,
    },
  ],
]);

// ABS12's foes are its species.
for (const id of Object.keys(GAME_FORMATS).filter((each) => each !== 'abs12')) {
  LIBRARY_KINDS.set(`${id}-foe`, {
    noun: 'foe',
    longestName: 60,
    isEdit: isBuiltInId,
    schema: async () =>
      (await storedGame(id).schemas()).foe ?? refuse(`The game “${id}” has no such foes.`),
  });
}

export interface NamedRow {
  kind: string;
  id: string;
  value: { id: string; name: string };
}

export type ItemCheck = (row: { id?: unknown; value?: unknown }) => string | undefined;

/** Loads the check that an item of this kind passes to be saved, shown, backed up or restored. */
export async function loadItemCheck(kind: string): Promise<ItemCheck> {
  const [schema, { faultIn }] = await Promise.all([
    LIBRARY_KINDS.get(kind)?.schema(),
    import('./check'),
  ]);
  return ({ id, value }) => {
    if (!schema) return `a “${kind.slice(0, 40)}” needs a newer Kingless. Update the app`;
    const sameId = isRecord(value) && value.id === id;
    return faultIn(schema, value) ?? (sameId ? undefined : 'it has two different ids');
  };
}
