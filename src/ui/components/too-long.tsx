import { count } from '../../rules/words';

/** Says so when a text is over its limit. A `maxlength` would cut a paste short in silence. */
export function TooLong({ text, most }: { text: string; most: number }) {
  if (text.length <= most) return null;
  return (
    <small class="too-long" role="alert">
      This holds at most {count(most, 'character')}, and is {count(text.length - most, 'character')}{' '}
      over.
    </small>
  );
}
