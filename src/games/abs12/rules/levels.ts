export const MAX_EL = 12;

const DL_NAMES = ['Untrained', 'Amateur', 'Beginner', 'Intermediate', 'Advanced', 'Expert'];

export function descriptionLevel(el: number): number {
  return Math.ceil(el / 2);
}

export function descriptionLevelName(dl: number): string {
  return DL_NAMES[dl] ?? 'Master';
}

/** The rank held in each verb or noun. One that is absent, or 0, isn't known. */
export type Ranks<Id extends string> = Partial<Record<Id, number>>;

/** What is known, in the order of `ids`. */
export function listRanks<Id extends string>(ids: readonly Id[], ranks: Ranks<Id>) {
  return ids.filter((id) => (ranks[id] ?? 0) > 0).map((id) => ({ id, rank: ranks[id] ?? 0 }));
}

/** A rank granted twice keeps the higher. */
export function mergeRanks<Id extends string>(ids: readonly Id[], ...grants: Ranks<Id>[]) {
  const merged: Ranks<Id> = {};
  for (const { id, rank } of grants.flatMap((grant) => listRanks(ids, grant))) {
    merged[id] = Math.max(rank, merged[id] ?? 0);
  }
  return merged;
}
