export const MAX_EL = 12;

const DL_NAMES = ['Untrained', 'Amateur', 'Beginner', 'Intermediate', 'Advanced', 'Expert'];

export function descriptionLevel(el: number): number {
  return Math.ceil(el / 2);
}

export function descriptionLevelName(dl: number): string {
  return DL_NAMES[dl] ?? 'Master';
}
