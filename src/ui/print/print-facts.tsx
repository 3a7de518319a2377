import { FACT_CHARTS } from '../../engine/solo/facts-charts';
import { loadChart } from '../../storage/charts';
import { cellsOf, markOf } from '../kit/chart';
import { ABS12_CREDIT, MARKS_KEY, Paper, Part, Rows } from './paper';
import { print } from './print';

export async function printFacts(): Promise<void> {
  const charts = await Promise.all(FACT_CHARTS.map(loadChart));
  const title = 'The fact grid';
  return print(
    title,
    <Paper
      title={title}
      subtitle="One d12 picks a list, a second its word. Pile up a few, and read a meaning into them."
      credit={`${ABS12_CREDIT} ${MARKS_KEY}`}
    >
      <div class="paper-charts">
        {charts.map((chart, at) => (
          <Part key={chart.id} title={`${at + 1}. ${chart.name}`} mark={markOf(chart)}>
            <Rows rows={cellsOf(chart)} />
          </Part>
        ))}
      </div>
    </Paper>,
  );
}
