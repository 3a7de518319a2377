import { Chart } from '../kit/chart';
import { Sheet } from '../kit/sheet';

const MARKS = [
  ['*word*', 'Italic'],
  ['**word**', 'Bold'],
  ['# Words', 'A heading'],
  ['- Words', 'A list'],
  ['> Words', 'A quotation'],
  ['[words](https://…)', 'A link'],
];

export function JournalHelp() {
  return (
    <Sheet title="The journal">
      <p>Every result lands here by itself. Write what it means in between: a line is enough.</p>
      <p>
        Tap an entry to see its sum, star it, or write before or after it. Your own notes can also
        be edited, moved and deleted. Undo takes back draws, never your writing, and what you delete
        waits under the bin until you erase it.
      </p>
      <p>A finished fight folds to one line. Tap it to read every blow.</p>
      <Chart caption="Marks for your notes" heads={['Type', 'To get']} rows={MARKS} />
    </Sheet>
  );
}
