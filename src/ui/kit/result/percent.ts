/** "42%". Only a certainty is rounded to 0 or 100, and an estimate is marked. */
export function percent(chance: number, exact = true): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return '<1%';
  if (rounded === 100 && chance < 1 - 1e-9) return '>99%';
  return `${exact ? '' : '≈'}${rounded}%`;
}
