import { PERSON_NAMES, PLACE_NAMES, type NameCharts } from '../../engine/solo/names';
import {
  OBJECTS,
  PARTICIPANTS,
  PLOTS,
  withSlots,
  type StoryCharts,
} from '../../engine/solo/story-charts';
import { loadChart } from '../../storage/charts';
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
