import type { Draw } from '../../draw/draw';
import type { Tone } from '../rule';

export const LIKELIHOODS = [
  { bonus: -6, name: 'Totally unlikely' },
  { bonus: -4, name: 'Very unlikely' },
  { bonus: -2, name: 'Somewhat unlikely' },
  { bonus: 0, name: 'Half and half' },
  { bonus: 2, name: 'Somewhat possible' },
  { bonus: 4, name: 'Very possible' },
  { bonus: 6, name: 'Totally possible' },
] as const;

export const likelihoodName = (bonus: number): string =>
  LIKELIHOODS.find((each) => each.bonus === bonus)?.name ?? 'Likelihood';

type Verdict = 'yes' | 'depends' | 'no';

export interface Answer {
  /** The lowest total that gives it. */
  from: number;
  name: string;
  verdict: Verdict;
  tone: Tone;
  meaning: string;
  /** What the world can add to it. */
  leadsTo: 'boon' | 'setback' | 'catch' | 'condition' | 'spark';
  /** Something new comes with it, which a fact can name. */
  twist?: boolean;
}

const answer = (
  from: number,
  name: string,
  verdict: Verdict,
  tone: Tone,
  leadsTo: Answer['leadsTo'],
  meaning: string,
) => ({ from, name, verdict, tone, leadsTo, meaning });

const twist = (...parts: Parameters<typeof answer>) => ({ ...answer(...parts), twist: true });

/** A link of a condition stores its answer by name, so this one is an id too. */
export const NO_UNLESS = 'No, unless';

const WORST = twist(
  -Infinity,
  'No, also',
  'no',
  'bad',
  'setback',
  'It is not so, and worse comes with it.',
);

export const ANSWERS: readonly Answer[] = [
  twist(11, 'Yes, also', 'yes', 'good', 'boon', 'It is so, and something more besides.'),
  answer(9, 'Yes', 'yes', 'good', 'spark', 'It is so.'),
  twist(8, 'Yes, however', 'yes', 'mixed', 'catch', 'It is so, and something new forks the path.'),
  answer(
    7,
    'Maybe, if and only if',
    'depends',
    'mixed',
    'condition',
    'It is so only on one condition.',
  ),
  answer(6, NO_UNLESS, 'depends', 'mixed', 'condition', 'It is not so, barring one condition.'),
  twist(
    5,
    'No, however',
    'no',
    'mixed',
    'catch',
    'It is not so, but something new forks the path.',
  ),
  answer(3, 'No', 'no', 'bad', 'spark', 'It is not so.'),
  WORST,
];

export const answerAt = (total: number): Answer =>
  ANSWERS.find(({ from }) => total >= from) ?? WORST;

/** One d12 plus the bonus. A natural 1 or 12 is only a number. */
export function consult(draw: Draw, bonus: number) {
  const rolled = draw.roll(12, 'Oracle');
  const total = rolled + bonus;
  return { rolled, total, answer: answerAt(total) };
}
