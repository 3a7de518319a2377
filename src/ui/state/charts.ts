import { FACT_CHARTS } from '../../engine/solo/facts-charts';
import { PERSON_NAMES, PLACE_NAMES, type NameCharts } from '../../engine/solo/names';
import { ADJECTIVES, LENS_CHARTS, type SituationCharts } from '../../engine/solo/situation-charts';
import {
  OBJECTS,
  PARTICIPANTS,
  PLOTS,
  withSlots,
  type StoryCharts,
} from '../../engine/solo/story-charts';
import { loadChart } from '../../storage/charts';
import { liveSignal } from './live';
import { options } from './options';

const loadNames = ([beginnings, endings]: NameCharts): Promise<NameCharts> =>
  Promise.all([loadChart(beginnings), loadChart(endings)]);

export async function loadStoryCharts(): Promise<StoryCharts> {
  const slots = options().participants;
  const [plots, objects, participants, people, places] = await Promise.all([
    loadChart(PLOTS),
    loadChart(OBJECTS),
    loadChart(PARTICIPANTS),
    loadNames(PERSON_NAMES),
    loadNames(PLACE_NAMES),
  ]);
  return { plots, objects, participants: withSlots(participants, slots), people, places };
}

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

export const loadFactCharts = () => Promise.all(FACT_CHARTS.map(loadChart));
