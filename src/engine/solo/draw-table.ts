import type { Draw } from '../../draw/draw';
import { dieLabel } from '../../tables/die-values';
import { TABLE_LIMITS } from '../../tables/limits';
import { endlessFrom, finderFor, REFERENCE, type Finder } from '../../tables/references';
import type { RollTable } from '../../tables/table';
import { readChart } from '../chart';
import { refuse } from '../refusal';
import type { Rule } from '../rule';
import { numeral } from '../words';
import { INLINE_DICE, rollExpression } from './dice';

const DRAWABLE = new RegExp(`${REFERENCE.source}|${INLINE_DICE.source}`, 'giu');

/** The lines of working that an entry keeps. Its cards are all kept. */
const MOST_LINES = 12;
const MOST_TEXT_LENGTH = 100_000;

/** Refuses once an action has drawn too much. */
function counted(draw: Draw): Draw {
  let draws = 0;
  return {
    ...draw,
    roll(sides, purpose) {
      if (++draws > TABLE_LIMITS.drawsAnAction) refuse('One action draws at most 1,000 times.');
      return draw.roll(sides, purpose);
    },
  };
}

function rollOn(table: RollTable, draw: Draw): number {
  const roll = () => rollExpression(draw, table.die, table.name).total;
  const single = /^1?d(\d+|%)$/i.exec(table.die.trim())?.[1];
  const total = single ? roll() : draw.lookUp(roll);
  if (!table.fromZero) return total;
  // On a real d10 or d100, the highest face is the one marked 0.
  return single && single !== '66' ? total % (Number(single) || 100) : total - 1;
}

const arrows = (tables: readonly RollTable[]) => tables.map(({ name }) => `“${name}”`).join(' → ');

function resolve(start: RollTable, draw: Draw, find: Finder) {
  const lines: string[] = [];
  let length = 0;

  function drawOn(table: RollTable, within: RollTable[]): { rolled: number; text: string } {
    const path = [...within, table];
    if (path.length > TABLE_LIMITS.depth) {
      const loop = within.slice(within.lastIndexOf(table));
      refuse(
        within.includes(table)
          ? `A loop went more than 10 tables deep: ${arrows([...loop, table])}.`
          : `Tables nest at most 10 deep, and “${table.name}” would be the 11th.`,
      );
    }
    const rolled = rollOn(table, draw);
    const row = readChart(table, rolled);
    if ((length += row.length) > MOST_TEXT_LENGTH) {
      refuse('One result holds at most 100,000 characters.');
    }
    if (within.length > 0) lines.push(`${table.name}, ${dieLabel(table)}: ${numeral(rolled)}`);

    const text = row.replace(DRAWABLE, (written, reference?: string) => {
      if (reference === undefined) {
        const { name, total } = rollExpression(draw, written, written);
        lines.push(`${name} = ${numeral(total)}`);
        return numeral(total);
      }
      const inner =
        find(reference, table) ??
        refuse(`“${table.name}” calls for a table named “${reference}”, and there is none.`);
      return drawOn(inner, path).text;
    });
    return { rolled, text };
  }

  return { ...drawOn(start, []), lines };
}

export interface TableDraw {
  id: string;
  /** All that it may refer to. */
  tables: readonly RollTable[];
}

export const drawFromTable: Rule<TableDraw> = (play, { id, tables }) => {
  const table = tables.find((each) => each.id === id) ?? refuse('That table is gone.');
  const find = finderFor(tables);
  const endless = endlessFrom(table, find);
  if (endless.includes(table)) {
    refuse(`This is a loop with no way out: ${arrows([...endless.slice(0, 5), table])}.`);
  }
  const { rolled, text, lines } = resolve(table, counted(play.draw), find);
  const more = lines.splice(MOST_LINES).length;
  play.report(
    {
      kind: 'table',
      prompt: table.name,
      headline: text,
      lines: more > 0 ? [...lines, `and ${more} more`] : lines,
      sum: `${numeral(rolled)} on ${dieLabel(table)}`,
      data: { table: id, rolled },
    },
    'tables',
  );
};
