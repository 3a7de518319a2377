import type { Result } from '../../engine/entry';
import type { Kinds } from '../../ui/kit/result/kind';
import { lens } from '../../ui/situation/choices';
import './kinds.css';

/** Outside a fight a check reads as a situation: its adjective heads it, and its outcome is its first line. */
function partsOf({ meaning, lines = [] }: Result) {
  const [outcome, ...rest] = lines;
  return meaning === undefined ? undefined : { outcome, rest };
}

export default {
  check: {
    stage(result) {
      const reading = result.data?.reading;
      const prompt = reading?.prompts[lens.value];
      const parts = partsOf(result);
      const words = parts
        ? { meaning: prompt, flourish: parts.outcome, lines: parts.rest }
        : { meaning: reading && `${reading.adjective}. ${prompt}` };
      return { words, look: 'check-result' };
    },
    line(result) {
      const parts = partsOf(result);
      const words = parts && {
        headline: `${result.headline} · ${parts.outcome}`,
        lines: parts.rest,
      };
      return { words, look: 'with-meaning' };
    },
  },
} satisfies Kinds;
