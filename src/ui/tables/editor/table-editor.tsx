import { useState } from 'preact/hooks';
import { newId } from '../../../storage/random';
import type { NewTable } from '../../../tables/import/found';
import { attempt, toast } from '../../app/notices';
import { redirectTo } from '../../app/route';
import { Screen } from '../../shell/screen';
import { allTables, builtInTable } from '../all-tables';
import { drafts } from './draft';
import { RowsEditor } from './rows-editor';
import { checkAndSave } from './saving';
import { BackBar, FolderField, NameAndDie } from './table-fields';

const BLANK: NewTable = { name: '', die: 'd6', rows: [] };
const unsaved = drafts<NewTable>('table-drafts');

export default function TableEditor({ id }: { id: string }) {
  const [saving, setSaving] = useState(false);
  const stored = allTables.value?.find((each) => each.id === id);
  const draft = unsaved.get(id);
  const table = draft ?? stored ?? BLANK;
  const builtIn = !!builtInTable(id);
  const change = (changed: NewTable | undefined) => unsaved.set(id, changed);

  async function save() {
    // An untouched chart must not turn into an edit of the player's.
    if (stored && !draft) return redirectTo('tables', 'view', id);
    setSaving(true);
    await attempt(async () => {
      const savedId = stored?.id ?? newId();
      const [saved] = await checkAndSave([{ ...table, id: savedId }]);
      change(undefined);
      redirectTo('tables', 'view', savedId);
      toast(`Saved “${saved?.name}”.`);
    });
    setSaving(false);
  }

  function discard() {
    change(undefined);
    toast('Discarded your changes.', { label: 'Put back', run: () => change(table) });
  }

  return (
    <Screen
      top={<BackBar title={stored ? `Edit ${stored.name}` : 'New table'} id={stored?.id} />}
      action={{ label: 'Save', run: save, disabled: saving }}
    >
      <div class="stack table-form">
        {!stored && id !== 'new' && (
          <p role="alert">That table is no longer here. This will be a new one.</p>
        )}
        <RowsEditor table={table} onChange={change}>
          <NameAndDie table={table} builtIn={builtIn} onChange={change} />
          {!builtIn && (
            <FolderField
              value={table.folder ?? ''}
              onChange={(folder) => change({ ...table, folder })}
            />
          )}
        </RowsEditor>
        {draft && (
          <button class="text-button" onClick={discard}>
            Discard changes
          </button>
        )}
      </div>
    </Screen>
  );
}
