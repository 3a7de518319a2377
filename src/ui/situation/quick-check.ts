import type { Result } from '../../engine/entry';
import type { Game } from '../../engine/party/game';
import { makeMove } from '../../engine/party/moves';
import { isFoe, type Character, type Shapes } from '../../engine/party/party';
import { PLAIN_TARGETS, plainCheck, type Attempt } from '../../engine/solo/attempt';
import { attempting } from '../../engine/solo/settle-by-move';
import { capital } from '../../engine/words';
import { act } from '../state/act';
import { partyBegun } from '../state/campaign';
import { currentGame, type CheckChoice, type Chosen, type QuickCheck } from '../state/games';
import { actInParty, partyOf } from '../state/party';

type Targets = Record<string, number> & { moderate: number };

/** What is chosen if it is still on offer, or else the usual one, or else the first. */
export function choiceOf(
  id: string,
  options: CheckChoice['options'],
  chosen: Chosen,
  usual?: string,
): CheckChoice {
  const offered = (wanted?: string) => options.find(({ value }) => value === wanted);
  const { value = '' } = offered(chosen[id]) ?? offered(usual) ?? options[0] ?? {};
  return { id, label: capital(id), options, value };
}

function difficultyOf(targets: Targets, chosen: Chosen) {
  const options = Object.entries(targets).map(([value, target]) => ({
    value,
    label: `${capital(value)} ${target}`,
  }));
  const choice = choiceOf('difficulty', options, chosen, 'moderate');
  return { choice, target: targets[choice.value] ?? targets.moderate };
}

/** For a game with no check of its own, and for any game while no hero can act. */
export const PLAIN_CHECK: QuickCheck = {
  label: 'Check',
  choices: (chosen) => [difficultyOf(PLAIN_TARGETS, chosen).choice],
  run: ({ chosen, ...attempt }) =>
    act(plainCheck, { ...attempt, target: difficultyOf(PLAIN_TARGETS, chosen).target }),
};

/** Until there is a party, a game's check would come to the same, and its code isn't loaded. */
export const loadQuickCheck = async (): Promise<QuickCheck> =>
  (partyBegun.value && (await currentGame().check?.())) || PLAIN_CHECK;

/** Plays a game's move as a check, and shows it on the Check tab's stage. */
export function attemptMove<S extends Shapes>(
  rules: Game<S>,
  move: S['move'],
  content: S['content'] | Promise<S['content']>,
  attempt: Attempt,
): Promise<Result[] | undefined> {
  const action = Promise.resolve(content).then((loaded) => ({ move, content: loaded }));
  return actInParty(rules, attempting(makeMove<S>, attempt), action, { stage: 'challenge' });
}

/** Heroes before their allies. */
export const ableMembers = <S extends Shapes>(rules: Game<S>): Character<S>[] =>
  partyOf(rules)
    .characters.filter((each) => !isFoe(each) && rules.health(each) === 'up')
    .toSorted((a, b) => Number(b.role === 'hero') - Number(a.role === 'hero'));

/** What a game says of its check, for `quickCheckOf`. */
export interface CheckTerms<S extends Shapes> {
  /** The usual one first. */
  skills(hero: Character<S>): CheckChoice['options'];
  /** Left out where the rules have no difficulty. */
  targets?: Targets;
  move(
    hero: Character<S>,
    picked: { skill: string; difficulty: string; target: number; settling: boolean },
  ): S['move'];
}

export function quickCheckOf<S extends Shapes>(
  rules: Game<S>,
  terms: CheckTerms<S>,
  content: () => S['content'] | Promise<S['content']>,
): QuickCheck {
  function setUp(chosen: Chosen) {
    const able = ableMembers(rules);
    const who = choiceOf(
      'hero',
      able.map(({ id, name }) => ({ value: id, label: name })),
      chosen,
    );
    const hero = able.find(({ id }) => id === who.value);
    if (!hero) return undefined;
    const skill = choiceOf('skill', terms.skills(hero), chosen);
    const { choice, target = 0 } = terms.targets ? difficultyOf(terms.targets, chosen) : {};
    const picked = { skill: skill.value, difficulty: choice?.value ?? '', target };
    return { hero, picked, choices: choice ? [who, skill, choice] : [who, skill] };
  }

  return {
    label: PLAIN_CHECK.label,
    choices: (chosen) => setUp(chosen)?.choices ?? PLAIN_CHECK.choices(chosen),
    run(input) {
      const ready = setUp(input.chosen);
      if (!ready) return PLAIN_CHECK.run(input);
      const move = terms.move(ready.hero, { ...ready.picked, settling: !!input.condition });
      return attemptMove(rules, move, content(), input);
    },
  };
}
