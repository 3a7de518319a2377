import { generatorFrom, shuffled, type Seed } from '../../draw/generator';
import { PRINTED_TABLE } from '../../draw/printed-table';
import { ORIGIN } from '../../engine/solo/origin';
import { newSeed } from '../../storage/random';
import { HOUSE } from '../../tables/table';
import { ORIGIN_CREDIT, Paper, Part } from './paper';
import { print } from './print';

const SIDES = 12;

/** A 12 × 12 table that holds each value of a d12 exactly 12 times. */
export function evenTable(seed: Seed): number[][] {
  const values = Array.from({ length: SIDES * SIDES }, (_, at) => (at % SIDES) + 1);
  const cells = shuffled(values, generatorFrom(seed));
  return Array.from({ length: SIDES }, (_, row) => cells.slice(row * SIDES, (row + 1) * SIDES));
}

function NumberGrid({ rows, note }: { rows: typeof PRINTED_TABLE; note: string }) {
  return (
    <>
      <table class="paper-grid">
        <thead>
          <tr>
            <td />
            {rows.map((_, column) => (
              <th key={column}>{column + 1}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((values, row) => (
            <tr key={row}>
              <th scope="row">{row + 1}</th>
              {values.map((value, column) => (
                <td key={column}>{value || <s>0</s>}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Part title="How to read it">
        <p>
          <b>Point blind.</b> Close your eyes and put a pencil down. The cell it lands in is your
          d12.
        </p>
        <p>
          <b>Or read in order.</b> Start at any cell and go along the rows or down the columns, from
          the last cell round to the first. For anything that takes several cells, such as 2d12,
          point blind: neighbours can’t give every pair.
        </p>
        <p>{note}</p>
      </Part>
    </>
  );
}

export function printPrintedTable(): Promise<void> {
  const title = 'The printed table';
  return print(
    title,
    <Paper title={title} subtitle="A d12 on paper" credit={ORIGIN_CREDIT}>
      <NumberGrid
        rows={PRINTED_TABLE}
        note="The 0 at row 9, column 12 is a misprint: skip it. The table is uneven: 4 appears 8 times, and 10 appears 16 times."
      />
    </Paper>,
  );
}

export function printEvenTable(): Promise<void> {
  const title = 'An even table';
  return print(
    title,
    <Paper
      title={title}
      subtitle="A d12 on paper, freshly shuffled"
      mark={HOUSE}
      credit={`After the printed table of ${ORIGIN.name}, by ${ORIGIN.author}.`}
    >
      <NumberGrid
        rows={evenTable(newSeed())}
        note="Each value appears 12 times, so the odds are those of a fair die. The app keeps no copy: to play with this table, set the source to By hand."
      />
    </Paper>,
  );
}
