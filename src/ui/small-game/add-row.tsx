import { MOST_LABEL_LENGTH } from '../../engine/party/sheet-form';
import { TextField } from '../kit/fields';
import { complain } from '../kit/notices';
import { refuseTooLong } from '../kit/too-long';
import type { Editing } from './small-game';

interface Props {
  label: string;
  placeholder: string;
  typed: Editing<string>;
  add: (name: string) => void;
}

/** Names one more thing for a list. */
export function AddRow({ typed, add, ...captions }: Props) {
  function take() {
    const name = typed.value.trim();
    if (!name) return complain('Name it first.');
    if (refuseTooLong()) return;
    add(name);
    typed.onChange('');
  }
  return (
    <div class="beside">
      <TextField {...captions} maxLength={MOST_LABEL_LENGTH} {...typed} />
      <button class="button" onClick={take}>
        Add
      </button>
    </div>
  );
}
