import { HOUSE } from '../../tables/table';
import { useLive } from '../app/live';
import { rangeLabel } from '../components/help';
import { Sheet } from '../components/sheet';
import { loadFactCharts } from './draw-fact';
import './facts.css';

export function FactsHelp() {
  const charts = useLive(loadFactCharts, []);
  return (
    <Sheet title="Facts">
      <p>
        One d12 picks a row, and a second a detail. Pile up as many facts as you like, tap any to
        drop it, and read a meaning into what is left.
      </p>
      <p class="muted">Loud, Below, Recurring: something is hammering under the floor.</p>
      {charts?.map((chart, index) => (
        <div key={chart.id}>
          <h3>
            {index + 1} · {chart.name}{' '}
            <span class="badge">{chart.credit === HOUSE ? HOUSE : 'Yours'}</span>
          </h3>
          <ul class="fact-words">
            {chart.rows.map(({ low, high, text }) => (
              <li key={low}>
                <small>{rangeLabel(low, high)}</small> {text}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Sheet>
  );
}
