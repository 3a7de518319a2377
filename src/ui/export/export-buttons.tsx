import type { Format } from '../../export/export-journal';
import { download, fileName } from '../kit/download';
import { Toggle } from '../kit/fields';
import { bound } from '../kit/form-sheet';
import { runJob } from '../kit/job';
import { remembered } from '../kit/remembered';
import { campaign } from '../state/campaign';

const BUTTONS: [Format, string][] = [
  ['markdown', 'Export story (Markdown)'],
  ['html', 'Export story (HTML)'],
  ['lonelog', 'Export Lonelog'],
];

const mechanics = remembered('export-mechanics', false);

async function exportAs(format: Format) {
  const open = campaign();
  const made = await runJob('Exporting', 'Nothing was exported.', async (job) => {
    const { exportJournal } = await import('../../export/export-journal');
    return exportJournal(open, { format, mechanics: mechanics.value }, job);
  });
  if (!made) return;
  const name = fileName(open.name, made.extension);
  download(new File([made.blob], name, { type: made.blob.type }));
}

export function ExportButtons() {
  return (
    <div class="stack">
      <Toggle
        label="Mechanics in the story"
        hint="Cards, sums and shuffles"
        {...bound(mechanics)}
      />
      {BUTTONS.map(([format, name]) => (
        <button key={format} class="button" onClick={() => void exportAs(format)}>
          {name}
        </button>
      ))}
    </div>
  );
}
