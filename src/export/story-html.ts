import { cardName, isRed, JOKERS, rankOf, suitOf, type AnyCard } from '../draw/card';
import { JESTERS_CAP, markOf } from '../draw/card-marks';
import type { Drawn } from '../draw/draw';
import { isNote, type Result } from '../engine/entry';
import type { ListItem } from '../engine/lists';
import { sceneHeading } from '../engine/solo/story';
import {
  appendixOf,
  detailsOf,
  faceOf,
  isBookkeeping,
  isHeading,
  numbersOf,
  standingOf,
  type Book,
  type Writer,
} from './book';
import { dayOf } from '../storage/day';
import { escapeHtml, proseHtml } from './html';
import { mapHtml } from './maps';
import style from './story-page.css?raw';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const classes = (...names: (string | false | undefined)[]) =>
  `class="${escapeHtml(names.filter(Boolean).join(' '))}"`;

const line = (text?: string) => (text ? `<p>${escapeHtml(text)}</p>` : '');

/** Each mark is written once, at the top of the page. */
const markId = (card: AnyCard) => `mark-${suitOf(card) ?? card}`;
const MARKS = [
  ...(['As', 'Ah', 'Ad', 'Ac', ...JOKERS] as const).map((card) => [markId(card), markOf(card)]),
  ['mark-cap', JESTERS_CAP],
].map(([id, path]) => `<symbol id="${id}" viewBox="0 0 24 24"><path d="${path}"/></symbol>`);

const mark = (id: string) => `<svg><use href="#${id}"/></svg>`;

function faceHtml(drawn: Drawn): string {
  const { card, unused } = drawn;
  const look = classes('face', card && 'card', card && isRed(card) && 'red', unused && 'unused');
  if (!card) return `<span ${look}>${escapeHtml(faceOf(drawn))}</span>`;
  const index = (escapeHtml(rankOf(card)) || mark('mark-cap')) + mark(markId(card));
  return `<span ${look} role="img" aria-label="${escapeHtml(cardName(card))}">${index}</span>`;
}

function resultHtml(result: Result): string {
  if (isHeading(result)) return '';
  const numbers = result.draws.map(faceHtml).join('') + escapeHtml(numbersOf(result).join(' · '));
  return [
    `<div ${classes('result', result.tone, isBookkeeping(result) && 'mechanics')}>`,
    line(result.prompt),
    `<p><b>${escapeHtml(result.flourish ?? result.headline)}</b></p>`,
    ...detailsOf(result).map(line),
    numbers && `<p class="mechanics">${numbers}</p>`,
    '</div>\n',
  ].join('');
}

function listedHtml(item: ListItem, { maps }: Book): string {
  const map = maps.get(item.id);
  const heading = `<h3>${escapeHtml(item.name)} <small>${escapeHtml(standingOf(item))}</small></h3>`;
  return `${heading}${proseHtml(item.notes)}\n${map ? mapHtml(map, item.squareNotes ?? []) : ''}`;
}

const opening = (book: Book) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(book.name)}</title>
<style>${style}</style>
</head>
<body>
<svg class="marks" aria-hidden="true">${MARKS.join('')}</svg>
<header>
<h1 dir="auto">${escapeHtml(book.name)}</h1>
${line(`A story of ${book.game}, played with Kingless`)}
<label><input type="checkbox" id="mechanics"${book.mechanics ? ' checked' : ''}> Show mechanics</label>
</header>
<main>
`;

export function storyHtml(book: Book): Writer {
  return {
    opening: opening(book),
    session: (number, time) =>
      `<p class="session">${escapeHtml(`Session ${number} · ${dayOf(time)}`)}</p>\n`,
    scene(number) {
      const { title = '', goal } = book.scenes.get(number) ?? {};
      const aim = goal ? `<p class="goal">Goal: ${escapeHtml(goal)}</p>` : '';
      return `<h2>${escapeHtml(sceneHeading({ number, title }))}</h2>${aim}\n`;
    },
    entry: (entry) => (isNote(entry) ? `${proseHtml(entry.text)}\n` : resultHtml(entry)),
    closing() {
      const lists = appendixOf(book).map(
        ({ title, items }) =>
          `<h2>${title}</h2>\n${items.map((item) => listedHtml(item, book)).join('')}`,
      );
      return `${lists.join('')}</main>\n</body>\n</html>\n`;
    },
  };
}
