import type { ComponentChildren } from 'preact';
import { ORIGIN } from '../../engine/solo/origin';
import { ChartBody } from '../kit/chart';

export const ORIGIN_CREDIT = `${ORIGIN.title} (${ORIGIN.name}) and its solo engine are by ${ORIGIN.author}.`;
export const MARKS_KEY = 'House marks what Kingless adds; Yours, what you changed.';

interface PaperProps {
  title: string;
  subtitle?: string;
  picture?: ComponentChildren;
  mark?: string;
  credit?: string;
  children: ComponentChildren;
}

const Mark = ({ mark }: { mark?: string }) =>
  mark ? <span class="paper-mark">{mark}</span> : null;

/** The frame of anything printed: its heading above, and its credits below. */
export function Paper({ title, subtitle, picture, mark, credit, children }: PaperProps) {
  return (
    <article class="paper">
      <header>
        {picture}
        <div>
          <h1>
            {title} <Mark mark={mark} />
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
      </header>
      {children}
      <footer>{credit} Printed from Kingless.</footer>
    </article>
  );
}

export type Cells = readonly (readonly (string | number)[])[];

/** The first cell of each row is its heading. */
export function Rows({ heads, rows }: { heads?: readonly (string | number)[]; rows: Cells }) {
  return (
    <table class="paper-rows">
      {heads && (
        <thead>
          <tr>
            {heads.map((head, at) => (
              <th key={at}>{head}</th>
            ))}
          </tr>
        </thead>
      )}
      <ChartBody rows={rows} />
    </table>
  );
}

interface PartProps {
  title: string;
  mark?: string;
  note?: string;
  children: ComponentChildren;
}

export function Part({ title, mark, note, children }: PartProps) {
  return (
    <section class="paper-part">
      <h2>
        {title} <Mark mark={mark} />
      </h2>
      {children}
      {note && <p class="paper-note">{note}</p>}
    </section>
  );
}
