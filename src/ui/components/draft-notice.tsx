import type { Draft } from '../app/drafts';
import { toast } from '../app/notices';

export type AnyDraft = Pick<Draft<object>, 'resumed' | 'overruled' | 'discard' | 'submit'>;

/** Says that a form has resumed a draft, and what saving it would replace. */
export function DraftNotice({ draft }: { draft: AnyDraft }) {
  const startOver = () => toast('Draft discarded', { label: 'Put back', run: draft.discard() });
  return (
    <>
      {draft.resumed && (
        <div class="notice draft-notice">
          <p>Your unsaved draft is back.</p>
          <button type="button" class="text-button" onClick={startOver}>
            Start over
          </button>
        </div>
      )}
      {draft.overruled.length > 0 && (
        <div class="notice problem draft-notice">
          <p role="alert">
            This was changed elsewhere while you wrote. Saving replaces:{' '}
            {draft.overruled.map((words) => `“${words}”`).join(', ')}
          </p>
        </div>
      )}
    </>
  );
}
