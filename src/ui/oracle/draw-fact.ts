import { drawFact, type FactAction } from '../../rules/solo/facts';
import { FACT_CHARTS } from '../../rules/solo/facts-charts';
import { loadChart } from '../../storage/charts';
import { act } from '../app/act';

export const loadFactCharts = () => Promise.all(FACT_CHARTS.map(loadChart));

/** Shows a new fact on a stage, and adds it to the pile. */
export function drawFactOn(stage: FactAction['stage'], about?: string) {
  return act(
    drawFact,
    loadFactCharts().then((charts) => ({ charts, stage, about })),
  );
}
