import type { Play, Rule } from '../play';
import { sceneHeading, type Story } from './story';

/** Also what a game's rules are handed. */
type StoryPlay = Omit<Play, 'game'>;

export const ENDINGS = ['scene', 'act', 'story'] as const;

/** The next scene, and how much ends with this one. */
export interface ScenePlan {
  title: string;
  goal: string;
  closes?: (typeof ENDINGS)[number];
}

function reportScene(play: StoryPlay, scene: Story['scene']) {
  play.story.scene = scene;
  play.report({
    kind: 'scene',
    headline: sceneHeading(scene),
    meaning: scene.goal ? `Goal: ${scene.goal}` : undefined,
    data: scene,
  });
}

/** Ends the scene, and perhaps its act or story, and begins the next. */
export function endScene(play: StoryPlay, { title, goal, closes }: ScenePlan): void {
  const { story } = play;
  if (closes === 'story') finishStory(play);
  if (closes === 'act')
    play.report({ kind: 'chapter', headline: `Act ${story.act++} is finished` });
  play.begin('scene');
  const number = story.scene.number + 1;
  reportScene(play, { number, title: title.trim(), goal: goal.trim() });
}

/** Gives the current scene a title and a goal. Its latest 'scene' entry is its heading. */
export const nameScene: Rule<ScenePlan> = (play, { title, goal }) =>
  reportScene(play, { ...play.story.scene, title: title.trim(), goal: goal.trim() });

export const beginSession: Rule<null> = (play) => {
  play.story.session++;
  play.begin('session');
  play.report({ kind: 'session', headline: `Play session ${play.story.session}` });
};

function finishStory(play: StoryPlay): void {
  const { story } = play;
  const changes = story.drama ? [{ what: 'Drama', from: story.drama.value, to: 'off' }] : [];
  play.report({ kind: 'chapter', headline: `Story ${story.number} is finished`, changes });
  Object.assign(story, { drama: null, number: story.number + 1, act: 1 });
}
