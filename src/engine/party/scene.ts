import type { Rule } from '../rule';
import { endScene, type ScenePlan } from '../solo/scenes';
import type { Game } from './game';
import type { Shapes } from './party';
import { partyRule } from './party-rule';

/** Ends a scene, and first whatever the game lets last no longer than one. */
export function endSceneIn<S extends Shapes>(rules: Game<S>): Rule<ScenePlan> {
  const lapse = partyRule<S, null>(rules, (play) => rules.endScene?.(play));
  return (play, plan) => {
    if (rules.endScene && play.game) lapse(play, null);
    endScene(play, plan);
  };
}
