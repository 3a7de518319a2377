import type { ListItem } from '../lists';
import { cellName } from './grid';
import { foundText, squareAt, type CardMap, type Square } from './map';

export type SquareNotes = NonNullable<ListItem['squareNotes']>;

export const noteOn = (notes: SquareNotes, cell: number): string =>
  notes.find((note) => note.cell === cell)?.text ?? '';

export interface LegendRow {
  cell: number;
  /** "C1: A low passage" */
  title: string;
  square?: Square;
  /** What is there, and how it stands. */
  words: string;
  note: string;
}

/** A map in words: its squares in the order explored, then any note whose square was taken back. */
export function legendOf(map: CardMap, notes: SquareNotes): LegendRow[] {
  const noted = notes.map(({ cell }) => cell).filter((cell) => !squareAt(map, cell));
  return [...map.squares.map(({ cell }) => cell), ...noted].map((cell) => {
    const square = squareAt(map, cell);
    const words = [
      square?.sight,
      square?.goal && `${foundText(map)}.`,
      square?.dealtWith && 'Dealt with.',
    ];
    return {
      cell,
      title: `${cellName(cell)}: ${square?.what ?? 'Unexplored'}`,
      square,
      words: words.filter(Boolean).join(' '),
      note: noteOn(notes, cell),
    };
  });
}
