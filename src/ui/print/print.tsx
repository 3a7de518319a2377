import { render, type ComponentChildren } from 'preact';
import './print.css';

/** Long enough that a double tap on the button doesn't empty the page being printed. */
const GRACE_MS = 2000;

let putAway: (() => void) | undefined;

/** Prints `node` in place of the app. The title names the file, if it is saved as a PDF. */
export async function print(title: string, node: ComponentChildren): Promise<void> {
  // A heading whose font is still on its way would print blank. Without the font, print anyway.
  await document.fonts.load('700 1em Alegreya').catch(() => undefined);
  putAway?.();

  const root = document.body.appendChild(document.createElement('div'));
  const appTitle = document.title;
  const listening = new AbortController();
  root.className = 'print-root';
  document.documentElement.classList.add('printing');
  document.title = title;
  render(node, root);

  // On phones `print()` returns at once, and the page is laid out again for each change of paper,
  // even after `afterprint`. Only the player's next touch of the app shows that printing is over.
  const grace = setTimeout(() => {
    for (const event of ['pointerdown', 'keydown', 'click', 'hashchange']) {
      addEventListener(event, () => putAway?.(), { capture: true, signal: listening.signal });
    }
  }, GRACE_MS);

  putAway = () => {
    putAway = undefined;
    clearTimeout(grace);
    listening.abort();
    render(null, root);
    root.remove();
    document.documentElement.classList.remove('printing');
    document.title = appTitle;
  };

  window.print();
}
