import type { InferOutput } from 'valibot';
import { capital } from '../../../engine/words';
import { UNTRAINED } from './build';
import type { sheetTemplateSchema } from './schemas';

export const TEMPLATE_IDS = [
  'fightify',
  'magicify',
  'thiefify',
  'healify',
  'zombify',
  'ghostify',
  'skelify',
] as const;
export type TemplateId = (typeof TEMPLATE_IDS)[number];

export type Template = InferOutput<typeof sheetTemplateSchema>;

/** These stack, and what they grant is trained. */
export type Calling = Extract<Template, { form: 'living' }>;

export type Ghost = Extract<Template, { form: 'bodiless' }>;

export type Skeleton = Extract<Template, { form: 'fleshless' }>;

const NO_BONUS = { lifeBonus: 0, speedBonus: 0 };
const CALLING = {
  ...NO_BONUS,
  ...UNTRAINED,
  form: 'living',
  wornArmor: 0,
  weaponSteps: 0,
} as const;

export const TEMPLATES: readonly Template[] = [
  {
    ...CALLING,
    id: 'fightify',
    name: 'Fightify',
    title: 'warrior',
    lifeBonus: 2,
    speedBonus: 1,
    wornArmor: 2,
    weaponSteps: 1,
    trained: { rescue: 2 },
  },
  {
    ...CALLING,
    id: 'magicify',
    name: 'Magicify',
    title: 'mage',
    powerVerbs: { destroy: 3 },
    powerNouns: { 'fire/heat': 3 },
  },
  {
    ...CALLING,
    id: 'thiefify',
    name: 'Thiefify',
    title: 'rogue',
    speedBonus: 1,
    trained: { covert: 2, climb: 1 },
  },
  {
    ...CALLING,
    id: 'healify',
    name: 'Healify',
    title: 'mender',
    lifeBonus: 1,
    powerVerbs: { 'heal/repair': 3 },
    powerNouns: { life: 2 },
  },
  {
    form: 'mindless',
    id: 'zombify',
    name: 'Zombify',
    title: 'Zombie',
    lifeBonus: 2,
    speedBonus: -1,
  },
  {
    ...NO_BONUS,
    form: 'bodiless',
    id: 'ghostify',
    name: 'Ghostify',
    title: 'Ghost',
    armor: 2,
    inborn: { fly: 2 },
    attacks: [
      { fromEl: 0, verb: 'fear' },
      { fromEl: 4, verb: 'drain-touch' },
      { fromEl: 7, verb: 'corrupt-touch' },
      { fromEl: 10, verb: 'corrupt-stare' },
    ],
  },
  {
    ...NO_BONUS,
    form: 'fleshless',
    id: 'skelify',
    name: 'Skelify',
    title: 'Skeleton',
    naturalArmor: 1,
    clawStep: { tiny: 1, small: 2, medium: 3, large: 4, huge: 5 },
  },
];

export const isUndead = (template: Template) => template.form !== 'living';

export function templatesById(catalogue: readonly Template[], ids: readonly TemplateId[]) {
  return catalogue.filter(({ id }) => ids.includes(id));
}

/** Each once, in a fixed order, and a single undead one last: the order of tapping never matters. */
export function inApplyingOrder(templates: readonly Template[]): Template[] {
  const sorted = TEMPLATE_IDS.flatMap((id) => templates.find((each) => each.id === id) ?? []);
  return [...sorted.filter((each) => !isUndead(each)), ...sorted.filter(isUndead).slice(0, 1)];
}

/** A second undead template replaces the first. */
export function toggleTemplate(on: readonly Template[], tapped: Template): Template[] {
  if (on.some(({ id }) => id === tapped.id)) return on.filter(({ id }) => id !== tapped.id);
  return inApplyingOrder([...on.filter((each) => !(isUndead(each) && isUndead(tapped))), tapped]);
}

/** "Zombie wolf warrior". */
export function templatedName(name: string, templates: readonly Template[]): string {
  return inApplyingOrder(templates).reduce((named, template) => {
    if (!isUndead(template)) return `${named} ${template.title}`;
    // A name with more capitals than its first is a proper one, and keeps them.
    return `${template.title} ${/\p{Lu}/u.test(named.slice(1)) ? named : named.toLowerCase()}`;
  }, name);
}

/** The name without a template's title, where it has it as a word among others. */
function untitled(name: string, { title }: Template): string {
  const words = name.split(' ');
  const at = words.findIndex((word) => word.toLowerCase() === title.toLowerCase());
  if (at < 0 || words.length === 1) return name;
  const rest = words.toSpliced(at, 1).join(' ');
  return at === 0 ? capital(rest) : rest;
}

/** The name without the titles of the templates that were lost: "Ghost wolf" becomes "Wolf". */
export const withoutLostTitles = (
  name: string,
  had: readonly Template[],
  has: readonly Template[],
) => had.filter((each) => !has.includes(each)).reduce(untitled, name);

/** The same, with the titles of those gained: "Ghost wolf" becomes "Zombie wolf". */
export const retitled = (name: string, had: readonly Template[], has: readonly Template[]) =>
  templatedName(
    withoutLostTitles(name, had, has),
    has.filter((each) => !had.includes(each)),
  );
