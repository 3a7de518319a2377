import { drawFact, type FactAction } from '../../engine/solo/facts';
import { FACT_CHARTS } from '../../engine/solo/facts-charts';
import { loadChart } from '../../storage/charts';
import { act } from '../state/act';

export const loadFactCharts = () => Promise.all(FACT_CHARTS.map(loadChart));

/** Shows a new fact on a stage, and adds it to the pile. */
export function drawFactOn(stage: FactAction['stage'], about?: string) {
  return act(
    drawFact,
    loadFactCharts().then((charts) => ({ charts, stage, about })),
  );
}
