import { BODY_CHARTS, type Body } from '../../../../engine/solo/bodies';
import { loadChart } from '../../../../storage/charts';
import { loadSituationCharts } from '../../../../ui/situation/charts';
import type { Abs12Content } from '../../rules/combat/moves';
import { drawsLocations } from './modifiers';

async function loadBodyCharts() {
  const charts = { ...BODY_CHARTS };
  const bodies = Object.keys(charts) as Body[];
  await Promise.all(bodies.map(async (body) => (charts[body] = await loadChart(charts[body]))));
  return charts;
}

/** The charts that moves read, with the player's edits. */
export async function loadContent(): Promise<Abs12Content> {
  const [situation, locations] = await Promise.all([
    loadSituationCharts(),
    drawsLocations.peek() ? loadBodyCharts() : undefined,
  ]);
  return { situation, locations };
}
