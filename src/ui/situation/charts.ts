import { ADJECTIVES, LENS_CHARTS, type SituationCharts } from '../../engine/solo/situation-charts';
import { loadChart } from '../../storage/charts';
import { liveSignal } from '../state/live';

export async function loadSituationCharts(): Promise<SituationCharts> {
  const [adjectives, surroundings, self, opponent, gear] = await Promise.all([
    loadChart(ADJECTIVES),
    loadChart(LENS_CHARTS.surroundings),
    loadChart(LENS_CHARTS.self),
    loadChart(LENS_CHARTS.opponent),
    loadChart(LENS_CHARTS.gear),
  ]);
  return { adjectives, lenses: { surroundings, self, opponent, gear } };
}

const stored = liveSignal(loadSituationCharts);

/** For showing, not for playing: the built-in charts stand in until the player's have loaded. */
export const situationCharts = (): SituationCharts =>
  stored.value ?? { adjectives: ADJECTIVES, lenses: LENS_CHARTS };
