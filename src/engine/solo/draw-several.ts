import { cardName, type AnyCard } from '../../draw/card';
import { deckOf, needsSideDeck, rowForCard } from '../../tables/card-table';
import { facesOf } from '../../tables/die-values';
import { DICE_LIMITS } from '../../tables/limits';
import { finderFor, reachOf } from '../../tables/references';
import { isCardTable, type CardTable, type RollTable, type Table } from '../../tables/table';
import { drawForTable } from '../cards/side-deck';
import type { DealerPlay } from '../play';
import { refuse } from '../refusal';
import { count, numeral } from '../words';
import {
  checkDraws,
  drawOnChart,
  readCard,
  readTotal,
  rollOn,
  tableWithId,
  type ChartDraw,
} from './draw-table';

/** How many results one entry holds. */
export const MOST_AT_ONCE = 30;
/** After this many repeats running, one die picks among what is left. */
const TRIES = 4;

/** What each roll of a table's die says. Rolls with no row are left out. */
function wordsByRoll(table: RollTable): Map<number, string> {
  const values = facesOf(table);
  const words = new Map<number, string>();
  let first = 0;
  for (const { low, high, text } of table.rows.toSorted((a, b) => a.low - b.low)) {
    while ((values[first] ?? Infinity) < low) first++;
    for (let at = first, value; (value = values[at]) !== undefined && value <= high; at++) {
      words.set(value, (words.get(value) ?? '') + text);
    }
  }
  return words;
}

function wordsByCard(table: CardTable): Map<AnyCard, string> {
  return new Map(
    deckOf(table).flatMap((card) => {
      const row = rowForCard(table, card);
      return row ? [[card, row.text] as const] : [];
    }),
  );
}

/** Rows with the same words are one result. */
export const differentResults = (table: Table): number =>
  new Set((isCardTable(table) ? wordsByCard(table) : wordsByRoll(table)).values()).size;

/** Each call gives a roll or a card whose words have not come up yet. The repeats are dimmed. */
function withoutRepeats<Key>(
  { dealer, draw }: DealerPlay,
  { name }: Table,
  words: ReadonlyMap<Key, string>,
  next: () => Key,
  tries = TRIES,
): () => Key {
  const seen = new Set<string | undefined>();
  function fresh(): Key {
    for (let tried = 0; tried < tries; tried++) {
      const from = dealer.drawn.length;
      const key = next();
      if (!seen.has(words.get(key))) return key;
      for (const repeat of dealer.drawn.slice(from)) repeat.unused = true;
    }
    const left = [...words.keys()].filter((key) => !seen.has(words.get(key)));
    const sides = Math.min(left.length, DICE_LIMITS.sides);
    return left[draw.roll(sides, `${name}, of those left`) - 1] as Key;
  }
  return () => {
    const key = fresh();
    seen.add(words.get(key));
    return key;
  };
}

/** Only what these could call for, so that each draw need not search the whole library. */
function reached(from: readonly Table[], tables: readonly Table[]): Table[] {
  const reach = reachOf(from, finderFor(tables));
  return tables.filter((table) => reach.has(table));
}

function part({ dealer }: DealerPlay, chart: Table, { text, rolled, card }: ChartDraw) {
  checkDraws(dealer.drawn.length);
  const { id: table, name } = chart;
  return { table, name, text, rolled, ...(isCardTable(chart) ? { card } : { die: chart.die }) };
}

const sumOf = (parts: { rolled: number; card?: AnyCard }[]) =>
  parts.map(({ card, rolled }) => (card ? cardName(card) : numeral(rolled))).join(', ');

export interface SeveralDraw {
  id: string;
  times: number;
  /** All that it may refer to. */
  tables: readonly Table[];
}

/** Several different results of one table. */
export function drawSeveral(play: DealerPlay, { id, times, tables }: SeveralDraw): void {
  const chart = tableWithId(tables, id);
  if (!Number.isInteger(times) || times < 2 || times > MOST_AT_ONCE) {
    refuse(`Draw from 2 to ${MOST_AT_ONCE} results at once.`);
  }
  const most = differentResults(chart);
  if (times > most) {
    const has = count(most, 'different result');
    refuse(`“${chart.name}” has only ${has}, so ${times} can’t be drawn without a repeat.`);
  }
  const drawable = { chart, tables: reached([chart], tables) };
  let drawOne: () => ChartDraw;
  if (isCardTable(chart)) {
    const words = wordsByCard(chart);
    // A side deck is dealt until it gives something new, or says that it is empty.
    const card = needsSideDeck(chart)
      ? withoutRepeats(play, chart, words, () => drawForTable(play, chart, deckOf(chart)), Infinity)
      : withoutRepeats(play, chart, words, () => play.draw.card(chart.name));
    drawOne = () => readCard(play, drawable, card());
  } else {
    const roll = withoutRepeats(play, chart, wordsByRoll(chart), () => rollOn(chart, play.draw));
    drawOne = () => readTotal(play, { ...drawable, chart }, roll());
  }
  const parts = Array.from({ length: times }, () => part(play, chart, drawOne()));
  play.report(
    {
      kind: 'tables',
      prompt: `${chart.name} × ${times}`,
      headline: parts.map(({ text }) => text).join(' · '),
      sum: sumOf(parts),
      data: { parts },
    },
    'tables',
  );
}

export interface FolderDraw {
  folder: string;
  /** Its tables, in the order to draw them. */
  ids: readonly string[];
  tables: readonly Table[];
}

/** One result from each table of a folder: a whole character. */
export function drawFolder(play: DealerPlay, { folder, ids, tables }: FolderDraw): void {
  if (ids.length < 1 || ids.length > MOST_AT_ONCE) {
    refuse(
      `From 1 to ${MOST_AT_ONCE} tables are drawn at once, and “${folder}” has ${ids.length}.`,
    );
  }
  const charts = ids.map((id) => tableWithId(tables, id));
  const near = reached(charts, tables);
  const parts = charts.map((chart) =>
    part(play, chart, drawOnChart(play, { chart, tables: near })),
  );
  play.report(
    {
      kind: 'tables',
      headline: folder,
      lines: parts.map(({ name, text }) => `${name}: ${text}`),
      sum: sumOf(parts),
      data: { folder, parts },
    },
    'tables',
  );
}
