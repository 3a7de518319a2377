import { UNTRAINED, type Build } from './build';
import { TOP_STEP } from './damage';
import { descriptionLevel, mergeRanks, type Ranks } from './levels';
import { POWER_NOUNS, POWER_VERBS } from './power-words';
import { SPECIAL_VERBS, VERB_IDS, type VerbId } from './special-verbs';
import type { Calling, Ghost, Skeleton, Template } from './templates';
import { naturalAttack } from './weapons';

/**
 * Changes what a creature has: armor, attacks, verbs and powers. A template's life and speed stay
 * out of the build, because they are terms of their own in the sums and never change movement.
 */
export function applyTemplate(build: Build, template: Template, el: number): Build {
  if (template.form === 'living') return train(build, template);
  if (template.form === 'bodiless') return ghostify(build, template, el);
  if (template.form === 'fleshless') return skelify(build, template);
  return { ...build, ...UNTRAINED, inborn: {} };
}

function train(build: Build, calling: Calling): Build {
  const bestStep = Math.max(...build.attacks.map(({ step }) => step));
  const best = build.attacks.findIndex(({ step }) => step === bestStep);
  const raised = Math.min(TOP_STEP, bestStep + calling.weaponSteps);
  return {
    ...build,
    wornArmor: build.wornArmor + calling.wornArmor,
    attacks: build.attacks.map((attack, at) =>
      at === best ? { ...attack, step: raised } : attack,
    ),
    trained: mergeRanks(VERB_IDS, build.trained, calling.trained),
    powerVerbs: mergeRanks(POWER_VERBS, build.powerVerbs, calling.powerVerbs),
    powerNouns: mergeRanks(POWER_NOUNS, build.powerNouns, calling.powerNouns),
  };
}

const NEEDING_NO_BODY = VERB_IDS.filter((id) => !SPECIAL_VERBS[id].physical);

function ghostify(build: Build, ghost: Ghost, el: number): Build {
  const haunting: Ranks<VerbId> = {};
  const attack = ghost.attacks.findLast(({ fromEl }) => fromEl <= el);
  if (attack) haunting[attack.verb] = Math.max(1, descriptionLevel(el));
  return {
    ...build,
    naturalArmor: ghost.armor,
    wornArmor: 0,
    attacks: [],
    inborn: mergeRanks(NEEDING_NO_BODY, build.inborn, ghost.inborn, haunting),
    trained: mergeRanks(NEEDING_NO_BODY, build.trained),
  };
}

function skelify(build: Build, skeleton: Skeleton): Build {
  const kept: VerbId[] = build.wings ? [] : ['fly'];
  return {
    ...build,
    ...UNTRAINED,
    naturalArmor: skeleton.naturalArmor,
    attacks: [
      ...build.attacks.filter(({ held }) => held && build.hands),
      naturalAttack('Bone claw', skeleton.clawStep[build.size]),
    ],
    inborn: mergeRanks(kept, build.inborn),
    trained: mergeRanks(kept, build.trained),
  };
}
