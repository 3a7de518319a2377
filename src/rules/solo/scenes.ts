import type { Rule } from '../play';
import { sceneHeading } from './story';

export interface ScenePlan {
  title: string;
  goal: string;
}

export const beginScene: Rule<ScenePlan> = (play, { title, goal }) => {
  const scene = { number: play.story.scene.number + 1, title: title.trim(), goal: goal.trim() };
  play.story.scene = scene;
  play.begin('scene');
  play.report({
    kind: 'scene',
    headline: sceneHeading(scene),
    meaning: scene.goal || undefined,
    data: scene,
  });
};

export const beginSession: Rule<null> = (play) => {
  play.story.session++;
  play.begin('session');
  play.report({ kind: 'session', headline: `Play session ${play.story.session}` });
};

export const finishStory: Rule<null> = (play) => {
  const { story } = play;
  const changes = story.drama ? [{ what: 'Drama', from: story.drama.value, to: 'off' }] : [];
  play.report({ kind: 'chapter', headline: `Story ${story.number} is finished`, changes });
  Object.assign(story, { drama: null, number: story.number + 1, act: 1 });
};
