import { signal } from '@preact/signals';
import type { Favor } from '../../../../draw/favor';
import { remembered } from '../../../app/remembered';

/** For the next move only. */
export const favor = signal<Favor>('balanced');
export const defenderFavor = signal<Favor>('balanced');

export const drawsLocations = remembered('abs12-fight-locations', false);

export function modifiersInForce(): string[] {
  const notes = [favor.value, `${defenderFavor.value} defense`];
  return notes.filter((note) => !note.startsWith('balanced'));
}

export function resetModifiers(): void {
  favor.value = defenderFavor.value = 'balanced';
}
