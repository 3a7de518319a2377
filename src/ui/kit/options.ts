import { capital } from '../../engine/words';

/** Words as the options of a `Select` or a `Choice`. */
export const optionsOf = <Word extends string>(words: readonly Word[]) =>
  words.map((value) => ({ value, label: capital(value) }));
