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
import { mapMarkdown } from './maps';
import { paragraphs, plain, proseMarkdown } from './markdown';

function resultText(result: Result, mechanics: boolean): string {
  if (isHeading(result) || (isBookkeeping(result) && !mechanics)) return '';
  const faces = result.draws.map((drawn) => (drawn.unused ? `(${faceOf(drawn)})` : faceOf(drawn)));
  const numbers = mechanics ? [faces.join(', '), ...numbersOf(result)].filter(Boolean) : [];
  const headline = plain(result.flourish ?? result.headline);
  const lines = [
    plain(result.prompt ?? ''),
    headline && `**${headline}**`,
    ...detailsOf(result).map(plain),
    numbers.length > 0 && `*${plain(numbers.join(' · '))}*`,
  ];
  return paragraphs(`> ${lines.filter(Boolean).join('  \n> ')}`);
}

function listedText(item: ListItem, { maps }: Book): string {
  const map = maps.get(item.id);
  const standing = standingOf(item);
  return (
    paragraphs(
      `**${plain(item.name)}**${standing && ` (${standing})`}`,
      proseMarkdown(item.notes),
    ) + (map ? mapMarkdown(map, item.squareNotes ?? []) : '')
  );
}

export function storyMarkdown(book: Book): Writer {
  return {
    opening: paragraphs(`# ${plain(book.name)}`),
    session: (number, time) => paragraphs(`*Session ${number} · ${dayOf(time)}*`),
    scene(number) {
      const { title = '', goal } = book.scenes.get(number) ?? {};
      return paragraphs(
        `## ${plain(sceneHeading({ number, title }))}`,
        goal && `*${plain(`Goal: ${goal}`)}*`,
      );
    },
    entry: (entry) =>
      isNote(entry) ? paragraphs(proseMarkdown(entry.text)) : resultText(entry, book.mechanics),
    closing: () =>
      appendixOf(book)
        .map(
          ({ title, items }) =>
            paragraphs(`## ${title}`) + items.map((item) => listedText(item, book)).join(''),
        )
        .join(''),
  };
}
