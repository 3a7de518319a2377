import type { Seed } from '../draw/generator';

export const newSeed = (): Seed => [...crypto.getRandomValues(new Int32Array(4))];

/** Not `crypto.randomUUID`, which plain HTTP lacks. */
export function newId(): string {
  const parts = [...crypto.getRandomValues(new Uint32Array(2))];
  return parts.map((part) => part.toString(36).padStart(7, '0')).join('');
}
