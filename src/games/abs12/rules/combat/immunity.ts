import { statsOf, type Fighter } from '../sheet';

const SAME_HARM: Record<string, string> = {
  heat: 'fire',
  flame: 'fire',
  fireball: 'fire',
  firecone: 'fire',
  ice: 'cold',
  frost: 'cold',
  venom: 'poison',
  metal: 'steel',
  iron: 'steel',
};

const harmsIn = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) =>
    Object.hasOwn(SAME_HARM, word) ? (SAME_HARM[word] ?? word) : word,
  );

/** What immunize takes off a harm that is described in words: "Fireball", "Longsword steel". */
export function resistance({ sheet }: Fighter, harm: string): number {
  const { verbs, immuneTo } = statsOf(sheet);
  if (!verbs.immunize) return 0;
  const dealt = harmsIn(harm);
  const resisted = immuneTo.split(/,| and | or /).map(harmsIn);
  const named = resisted.some(
    (words) => words.length > 0 && words.every((word) => dealt.includes(word)),
  );
  return named ? verbs.immunize : 0;
}
