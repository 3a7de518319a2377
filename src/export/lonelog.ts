import { isNote, type Result } from '../engine/entry';
import { isHeading, oneLine, type Book, type Writer } from './book';
import { dayOf } from '../storage/day';
import { changeLines, listedNotation, notationOf } from './lonelog-notation';
import { paragraphs, plain, proseMarkdown } from './markdown';

const FENCE = '```';

/** A YAML string. A reader that takes front matter for Markdown finds no markup in it either. */
const quoted = (text: string) =>
  JSON.stringify(oneLine(text)).replaceAll(
    /[<[`\ufffe\uffff]|-(?=--)/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const frontMatter = (book: Book) => `---
title: ${quoted(book.name)}
ruleset: ${quoted(book.game)}
start_date: ${dayOf(book.createdAt)}
last_update: ${dayOf(book.playedAt)}
tools: Kingless, Lonelog 1.6 with the cards and combat add-ons
---`;

export function lonelog(book: Book): Writer {
  let fenced = false;
  let combat: Result['fight'];
  let lastEnded: string | undefined;

  function notation(lines: string[]): string {
    if (lines.length === 0) return '';
    const opening = fenced ? '' : `${FENCE}\n`;
    fenced = true;
    return `${opening}${lines.join('\n')}\n`;
  }

  function prose(...parts: (string | undefined)[]): string {
    const closing = fenced ? `${FENCE}\n\n` : '';
    fenced = false;
    return closing + paragraphs(...parts);
  }

  function leaveCombat(): string[] {
    const lines = combat ? ['[/COMBAT]'] : [];
    combat = undefined;
    return lines;
  }

  function combatMarks({ fight }: Result): string[] {
    if (!fight || fight.id === lastEnded) return [];
    const lines = fight.id === combat?.id ? [] : [...leaveCombat(), '[COMBAT]'];
    if (fight.round > 0 && fight.round !== combat?.round) lines.push(`Rd${fight.round}`);
    combat = fight;
    return lines;
  }

  function resultLines(result: Result): string[] {
    if (isHeading(result)) return changeLines(result);
    if (result.kind !== 'fight-end') return [...combatMarks(result), ...notationOf(result)];
    lastEnded = result.fight?.id;
    return [...leaveCombat(), ...notationOf(result)];
  }

  /** In Lonelog a heading ends an encounter, so a fight that goes on opens its block again. */
  const heading = (...parts: (string | undefined)[]) => notation(leaveCombat()) + prose(...parts);

  return {
    opening: paragraphs(frontMatter(book), `# ${plain(book.name)}`),
    session: (number, time) => heading(`## Session ${number}\n*Date: ${dayOf(time)}*`),
    scene(number) {
      const { title = '', goal } = book.scenes.get(number) ?? {};
      const name = plain(title);
      return heading(`### S${number}${name && ` *${name}*`}`, goal && plain(`Goal: ${goal}`));
    },
    entry: (entry) =>
      isNote(entry) ? prose(proseMarkdown(entry.text)) : notation(resultLines(entry)),
    closing: () =>
      heading(book.lists.length > 0 ? '## Threads, people, places and things' : '') +
      notation(book.lists.map(listedNotation)) +
      prose(),
  };
}
