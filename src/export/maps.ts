import { isRed, rankOf } from '../draw/card';
import { markOf } from '../draw/card-marks';
import { cellName, columnOf, COLUMNS, frameOf, rowOf } from '../engine/maps/grid';
import { legendOf, type SquareNotes } from '../engine/maps/legend';
import { squareAt, type CardMap, type Square } from '../engine/maps/map';
import { pictureOf } from '../engine/maps/pictures';
import { count } from '../engine/words';
import { cardText } from './book';
import { escapeHtml } from './html';
import { paragraphs, plain } from './markdown';

export const PICTURES_CREDIT =
  'Pictures from game-icons.net, by Lorc, Delapouite and others, CC BY 3.0.';

/** From one card's centre to the next. A card is 64 by 84. */
const [ACROSS, DOWN] = [78, 98];
const [INK, RED, GOLD] = ['#1c1c22', '#b3261e', '#b98a28'];

const centre = (cell: number) => `${columnOf(cell) * ACROSS} ${rowOf(cell) * DOWN}`;
const frame = ({ squares }: CardMap) => frameOf(squares.map(({ cell }) => cell));

function cardSvg(map: CardMap, square: Square): string {
  const { cell, card, goal } = square;
  const edge = goal
    ? `fill="#f9e3a6" stroke="${GOLD}" stroke-width="4"`
    : 'fill="#fffdf8" stroke="#85785a"';
  return `<g transform="translate(${centre(cell)})" fill="${INK}">
<rect x="-32" y="-42" width="64" height="84" rx="7" ${edge}/>
<g fill="${isRed(card) ? RED : INK}">
<text x="-27" y="-26" font-size="15">${escapeHtml(rankOf(card))}</text>
<path transform="translate(15 -38)scale(.5)" d="${markOf(card)}"/>
</g>
<path transform="translate(-22 -20)scale(.086)" d="${pictureOf(map.kind, square)}"/>
<text y="36" font-size="9" text-anchor="middle">${cellName(cell)}${goal ? ' · GOAL' : ''}</text>
</g>`;
}

/** The explored part as one picture, which needs no style sheet. None of the player's words are in it. */
export function mapSvg(map: CardMap): string {
  const { left, top, columns, rows } = frame(map);
  const box = [(left - 0.5) * ACROSS, (top - 0.5) * DOWN, columns * ACROSS, rows * DOWN];
  const trail = map.squares.map(({ cell, from = cell }) => `M${centre(from)}L${centre(cell)}`);
  const label = `A map of ${count(map.squares.length, 'square')}`;
  return `<svg class="map" role="img" aria-label="${label}" viewBox="${box.join(' ')}" width="${box[2]}" font-family="Alegreya, Palatino, serif" font-weight="700">
<path d="${trail.join('')}" stroke="${GOLD}" stroke-width="5"/>
${map.squares.map((square) => cardSvg(map, square)).join('')}</svg>`;
}

export function mapHtml(map: CardMap, notes: SquareNotes): string {
  const items = legendOf(map, notes).map(
    ({ title, words, note }) =>
      `<li><b>${escapeHtml(title)}.</b> ${escapeHtml(words)} <i>${escapeHtml(note)}</i></li>`,
  );
  const figure = `<figure>${mapSvg(map)}<figcaption>${PICTURES_CREDIT}</figcaption></figure>`;
  return `${figure}\n<ul>${items.join('')}</ul>\n`;
}

const from = (first: number, length: number) => Array.from({ length }, (_, at) => first + at);

/** A table of the cards as they lie, then the legend. */
export function mapMarkdown(map: CardMap, notes: SquareNotes): string {
  const { left, top, columns, rows } = frame(map);
  const line = (head: string, text: (column: number) => string) =>
    `| ${[head.padEnd(3), ...from(left, columns).map((each) => text(each).padEnd(5))].join(' | ')} |`;
  const cardAt = (cell: number) => {
    const square = squareAt(map, cell);
    return square ? plain(cardText(square.card)) + (square.goal ? ' ★' : '') : '';
  };
  const table = [
    line('', (column) => cellName(column).charAt(0)),
    line('---', () => ':---:'),
    ...from(top, rows).map((row) =>
      line(cellName(row * COLUMNS).charAt(1), (column) => cardAt(row * COLUMNS + column)),
    ),
  ];
  const legend = legendOf(map, notes).map(({ title, words, note }) =>
    [`- **${plain(title)}.**`, plain(words), note && `*${plain(note)}*`].filter(Boolean).join(' '),
  );
  return paragraphs(table.join('\n'), legend.join('\n'));
}
