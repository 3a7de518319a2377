import type { PlayState } from './campaign';
import type { Party } from './party/party';
import { refuse } from './refusal';

const charactersIn = ({ game }: PlayState) => (game as Party | null)?.characters ?? [];

/** Undo and redo go to `to`, but with the names, notes and wordings that the player has now. */
export function withWordsOf(now: PlayState, to: PlayState): PlayState {
  const kept = structuredClone(to);
  for (const character of charactersIn(kept)) {
    const { name, picture, notes } =
      charactersIn(now).find(({ id }) => id === character.id) ?? character;
    Object.assign(character, { name, picture, notes });
  }
  for (const { id, links } of kept.story.conditions) {
    const worded = now.story.conditions.find((condition) => condition.id === id);
    links.forEach((link, index) => (link.wording = worded?.links[index]?.wording || link.wording));
  }
  return kept;
}

/** Undo stops short of unmaking a character whom the player has written about. */
export function refuseToLoseNotes(now: PlayState, to: PlayState): void {
  const remaining = new Set(charactersIn(to).map(({ id }) => id));
  const { name } = charactersIn(now).find(({ id, notes }) => notes && !remaining.has(id)) ?? {};
  if (name) refuse(`Undo stops here: it would take ${name} away, and your notes on them too.`);
}

/** The wordings of conditions that going to `to` would unmake. */
export function strandedWordings(now: PlayState, to: PlayState): string[] {
  return now.story.conditions.flatMap(({ id, links }) => {
    const remaining = to.story.conditions.find((condition) => condition.id === id)?.links ?? [];
    return links.slice(remaining.length).flatMap(({ wording }) => wording || []);
  });
}
