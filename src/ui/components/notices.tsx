import { X } from 'lucide-preact';
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { announcement, notice } from '../app/notices';
import { sheets } from '../app/sheets';

/** Toasts, problems and announcements. A sheet makes all under it inert, so each has its own. */
export function Notices({ within }: { within?: RefObject<HTMLElement | null> }) {
  const depth = sheets.value.length;
  const [heard, setHeard] = useState(announcement.peek().count);
  const onTop = within ? !within.current?.nextElementSibling : depth === 0;
  // What was said in a sheet is not said again when it closes.
  useLayoutEffect(() => {
    if (!onTop) setHeard(announcement.peek().count);
  }, [onTop]);
  const shown = onTop ? notice.value : undefined;
  const { text, count } = announcement.value;

  return (
    <>
      <div class="unseen" aria-live="polite">
        {onTop && count > heard && <span key={count}>{text}</span>}
      </div>
      {shown && (
        <div class={shown.problem ? 'notice problem' : 'notice'}>
          <p key={shown.text} role={shown.problem ? 'alert' : undefined}>
            {shown.text}
          </p>
          {shown.offer && (
            <button class="text-button" onClick={shown.offer.run}>
              {shown.offer.label}
            </button>
          )}
          <button
            class="icon-button"
            aria-label="Dismiss"
            onClick={() => (notice.value = undefined)}
          >
            <X size={18} />
          </button>
        </div>
      )}
    </>
  );
}
