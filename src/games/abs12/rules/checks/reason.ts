import type { DealerPlay } from '../../../../engine/play';
import { refuse } from '../../../../engine/refusal';
import type { Lens } from '../../../../engine/solo/situation-charts';
import { reasonOf } from './verdicts';

/** Makes one lens's prompt the first line of the check being revised. Null takes it away again. */
export function giveReason(play: DealerPlay, { lens }: { lens: Lens | null }): void {
  const { revising: check } = play;
  if (check?.kind !== 'check' || !check.data?.reading) refuse('That is no longer in the journal.');
  // Version 1 gave every check a prompt, as its meaning.
  const { meaning: _imposed, data, lines = [], ...told } = check;
  const reason = lens ? [check.data.reading.prompts[lens]] : [];
  play.report({
    ...told,
    data,
    lines: [...reason, ...lines.filter((line) => line !== reasonOf(check))],
    revision: { draws: check.draws, label: reason[0] ?? 'No reason' },
  });
}
