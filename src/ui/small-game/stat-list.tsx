import { numeral } from '../../engine/words';
import type { PrintedList } from '../print/print-sheet';
import type { Stat } from './small-game';
import './small.css';

export function StatList({ stats }: { stats: Stat[] }) {
  return (
    <dl class="stat-list">
      {stats.map(({ label, value, note, stat }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b data-stat={stat ?? label.toLowerCase()} data-value={value}>
              {numeral(value)}
            </b>
            {note && <small> {note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Lists({ lists }: { lists: PrintedList[] }) {
  return (
    <>
      {lists
        .filter(({ entries }) => entries.length > 0)
        .map(({ title, entries }) => (
          <section key={title} class="word-list">
            <h3>{title}</h3>
            {entries.map(({ name, detail }, index) => (
              <p key={index}>
                {name} <small>{detail}</small>
              </p>
            ))}
          </section>
        ))}
    </>
  );
}
