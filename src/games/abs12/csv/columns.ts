import { refuse } from '../../../engine/refusal';
import { BODIES } from '../../../engine/solo/bodies';
import { KINDS, SIZES } from '../rules/build';
import type { Ranks } from '../rules/levels';
import { POWER_NOUNS, POWER_VERBS } from '../rules/power-words';
import { VERB_IDS } from '../rules/special-verbs';
import { PLAIN_SPECIES, type Species } from '../rules/species/species';
import { HABITATS } from '../../../engine/party/habitats';
import {
  isUndead,
  TEMPLATE_IDS,
  TEMPLATES,
  templatesById,
  type TemplateId,
} from '../rules/templates';
import type { Weapon } from '../rules/weapons';
import {
  listed,
  readAttack,
  readNumber,
  readRanks,
  readWord,
  readYesNo,
  writeAttack,
  writeRanks,
} from './notation';

interface Notation<Value> {
  write: (value: Value) => string;
  read: (cell: string, weapons: readonly Weapon[]) => Value;
}

export interface Column {
  key: keyof Species;
  heading: string;
  /** Other headings that mean this column. */
  aliases: string[];
  write: (creature: Species) => string;
  /** Refuses a cell that it can't read. An empty cell is the plain creature's value. */
  read: (cell: string, weapons: readonly Weapon[]) => Partial<Species>;
}

function column<Key extends keyof Species>(
  key: Key,
  heading: string,
  { read, write }: Notation<Species[Key]>,
  ...aliases: string[]
): Column {
  return {
    key,
    heading,
    aliases: [key, ...aliases],
    write: (creature) => write(creature[key]),
    read: (cell, weapons) => ({ [key]: cell ? read(cell, weapons) : PLAIN_SPECIES[key] }),
  };
}

const text: Notation<string> = { write: String, read: (cell) => cell };
const number: Notation<number> = { write: String, read: readNumber };
const yesNo: Notation<boolean> = { write: (yes) => (yes ? 'yes' : 'no'), read: readYesNo };
const oneOf = <Word extends string>(words: readonly Word[]): Notation<Word> => ({
  write: String,
  read: (cell) => readWord(words, cell),
});
const someOf = <Word extends string>(words: readonly Word[]): Notation<Word[]> => ({
  write: (chosen) => chosen.join('; '),
  read: (cell) => [...new Set(listed(cell).map((part) => readWord(words, part)))],
});
const ranksIn = <Id extends string>(ids: readonly Id[]): Notation<Ranks<Id>> => ({
  write: (ranks) => writeRanks(ids, ranks),
  read: (cell) => readRanks(ids, cell),
});

function readTemplates(cell: string): TemplateId[] {
  const ids = someOf(TEMPLATE_IDS).read(cell, []);
  const undead = templatesById(TEMPLATES, ids)
    .filter(isUndead)
    .map(({ name }) => name);
  if (undead.length > 1) refuse(`A creature has one undead template, not ${undead.join(' and ')}.`);
  return ids;
}

export const COLUMNS: readonly Column[] = [
  column('name', 'Name', text, 'Creature', 'Species'),
  column('usualEl', 'Usual EL', number, 'EL', 'Level'),
  column('lifeBonus', 'Life bonus', number),
  column('speedBonus', 'Speed bonus', number),
  column('naturalArmor', 'Natural armor', number, 'Natural armour', 'Armor', 'Armour'),
  column('wornArmor', 'Worn armor', number, 'Worn armour'),
  column(
    'attacks',
    'Attacks',
    {
      write: (attacks) => attacks.map(writeAttack).join('; '),
      read: (cell, weapons) => listed(cell).map((part) => readAttack(part, weapons)),
    },
    'Attack',
  ),
  column('inborn', 'Inborn verbs', ranksIn(VERB_IDS), 'Verbs'),
  column('trained', 'Trained verbs', ranksIn(VERB_IDS)),
  column('immuneTo', 'Immunize against', text),
  column('powerVerbs', 'Power verbs', ranksIn(POWER_VERBS)),
  column('powerNouns', 'Power nouns', ranksIn(POWER_NOUNS)),
  column('kind', 'Kind', oneOf(KINDS)),
  column('size', 'Size', oneOf(SIZES)),
  column('body', 'Body', oneOf(BODIES)),
  column('hands', 'Hands', yesNo),
  column('wings', 'Wings', yesNo),
  column('boss', 'Boss', yesNo),
  column('habitats', 'Habitats', someOf(HABITATS), 'Habitat'),
  column('templates', 'Templates', { ...someOf(TEMPLATE_IDS), read: readTemplates }),
  column('blurb', 'Description', text),
  column('picture', 'Picture', text),
  column('id', 'Id', text),
];
