/** What stands where a control stood: the same button or link on the new screen, or else its stage. */
function successorOf(lost: Element): HTMLElement | null {
  const href = lost.getAttribute('href');
  const places = [
    lost.id && `#${CSS.escape(lost.id)}`,
    href && `a[href="${CSS.escape(href)}"]`,
    '.stage, .sheet-body',
    'a, button',
  ];
  const layer = [...document.querySelectorAll('main, dialog[open]')].at(-1);
  for (const place of places) {
    const found = place && layer?.querySelector<HTMLElement>(place);
    if (found) return found;
  }
  return null;
}

/** A control that leaves the page takes the focus with it. For a keyboard, this hands it on. */
export function keepFocus(from: EventTarget | null): void {
  let last = from instanceof Element ? from : null;
  let byKeyboard = true;

  function handOn() {
    if (!byKeyboard || document.activeElement !== document.body) return;
    if (last && !last.isConnected) successorOf(last)?.focus({ preventScroll: true });
  }

  addEventListener('keydown', () => (byKeyboard = true), true);
  addEventListener('pointerdown', () => (byKeyboard = false), true);
  addEventListener('focusin', () => (last = document.activeElement));
  new MutationObserver(handOn).observe(document.body, { childList: true, subtree: true });
  handOn();
}
