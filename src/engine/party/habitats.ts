/** Where creatures are met, in every game. */
export const HABITATS = [
  'forest',
  'plains',
  'mountains',
  'desert',
  'swamp',
  'water',
  'snow',
  'caves',
  'ruins',
  'town',
] as const;
export type Habitat = (typeof HABITATS)[number];

/** A creature that has no habitat, as the player's own may not, is met anywhere. */
export const livesIn = (wanted: readonly Habitat[], own: readonly Habitat[] = []): boolean =>
  own.length === 0 || own.some((habitat) => wanted.includes(habitat));

/** The habitats of a game's house foes, by id. */
export type Haunts = Partial<Record<string, readonly Habitat[]>>;
