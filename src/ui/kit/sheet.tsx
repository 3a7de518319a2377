import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Announcer, NoticeBar } from './notice-bar';
import './sheet.css';
import { closeSheet, SheetDepth } from './sheets';
import { coverLastTap } from './taps';

interface Props {
  title: string;
  children?: ComponentChildren;
  /** Stays under the thumb while the rest scrolls. */
  footer?: ComponentChildren;
}

/** A bottom sheet, for a component passed to `openSheet`. Focus goes to `[autofocus]`, if any. */
export function Sheet({ title, children, footer }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const depth = useContext(SheetDepth);
  const titleId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    coverLastTap();
    return () => {
      element?.close();
      coverLastTap();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker's cancel bubbles up to here too.
        if (event.target === dialog.current) closeSheet();
      }}
      onClick={(event) => {
        if (event.target === dialog.current) closeSheet();
      }}
    >
      <Announcer depth={depth} />
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <button class="icon-button" aria-label="Close" onClick={closeSheet}>
          <X />
        </button>
      </div>
      <div class="sheet-body stack" tabIndex={0} role="group" aria-label="Contents">
        {children}
      </div>
      <NoticeBar depth={depth} />
      {footer && <div class="sheet-foot stack">{footer}</div>}
    </dialog>
  );
}
