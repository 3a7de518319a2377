import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALL_CARDS, cardName, SUIT_NAMES, SUITS } from '../../../src/draw/card';
import { tablesToMarkdown, tableToCsv } from '../../../src/export/tables';
import { keyId, keyLabel, SUIT_SIGNS } from '../../../src/tables/card-keys';
import { parseKeys } from '../../../src/tables/import/cards/keys';
import { importTables } from '../../../src/tables/import/import';
import { anyKey } from '../../support/card-keys';

const read = (text: string) => importTables(text) as any;
const tablesIn = (text: string) => read(text).found.map(({ readings }: any) => readings[0].table);
const problemsIn = (text: string) => read(text).found[0].readings[0].problems;
const pairs = (table: any) => table.rows.map((row: any) => [row.key && keyId(row.key), row.text]);

function rowsIn(text: string) {
  const tables = tablesIn(text);
  expect(tables).toMatchObject([{ cards: true }]);
  const rows = Object.fromEntries(pairs(tables[0]));
  expect(tables[0].rows).toHaveLength(Object.keys(rows).length);
  return rows;
}

const SIGNS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const NAMES = ['Ace', ...SIGNS.slice(1, 10), 'Jack', 'Queen', 'King'];
const WORDS = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const NUMBERS = SIGNS.map((_, at) => `${at + 1}`);
const omen = (at: number, suit = '') => `Omen ${suit}${'abcdefghijklm'[at]}`;
const lines = (ranks: string[], line: (rank: string, at: number) => string) =>
  ranks.map(line).join('\n');
const BY_RANK = Object.fromEntries(SIGNS.map((sign, at) => [sign, omen(at)]));
const BY_CARD = Object.fromEntries(
  SUITS.flatMap((suit) => SIGNS.map((sign, at) => [sign + suit, omen(at, suit)])),
);

test.each([
  ['A', 'A'],
  ['Aces', 'A'],
  ['2 – 5', '2-5'],
  ['two to five', '2-5'],
  ['Jack (11)', 'J'],
  ['J, Q, or K', 'J-K'],
  ['Face cards', 'J-K'],
  ['10-A', 'A 10-K'],
  ['♥', 'hearts'],
  ['♥️ Hearts', 'hearts'],
  ['Red (♥ ♦)', 'red'],
  ['Clubs (black)', 'clubs'],
  ['Hearts/Clubs', 'hearts clubs'],
  ['Q♠', 'Qs'],
  ['♠Q', 'Qs'],
  ['QS', 'Qs'],
  ['The Queen of Spades', 'Qs'],
  ['10h', '10h'],
  ['2♥-5♥', '2-5h'],
  ['J, K of clubs', 'Jc Kc'],
  ['A♥, K♠', 'Ah Ks'],
  ['Red 7', 'red 7'],
  ['Black Queen', 'black Q'],
  ['Jokers', 'joker'],
  ['Red joker', 'RJkr'],
  ['BJkr', 'BJkr'],
  ['A heart', 'hearts'],
  ['Any other card', 'any'],
])('“%s” is %s', (cell, ids) => {
  expect(parseKeys(cell)?.keys.map(keyId).join(' ')).toBe(ids);
});

test.each(['', 'the', '14', '0', '2 3', '2 -', 'Red dragon', 'King’s', 'Joker of hearts', '2d6'])(
  '“%s” is no key',
  (cell) => expect(parseKeys(cell)).toBeUndefined(),
);

describe('lists', () => {
  test('of ranks, of suits, and of cards among colours', () => {
    expect(
      rowsIn('Ace: A stranger\n2-10: Rain\nJack: A thief\nQueen: A noble\nKing: A dragon\n'),
    ).toEqual({ A: 'A stranger', '2-10': 'Rain', J: 'A thief', Q: 'A noble', K: 'A dragon' });
    expect(rowsIn('Hearts: Love\nDiamonds: Money\nClubs: Force\nSpades: Secrets\n')).toEqual({
      hearts: 'Love',
      diamonds: 'Money',
      clubs: 'Force',
      spades: 'Secrets',
    });
    expect(
      rowsIn(
        'Card\tPrompt\nA♥\tA letter arrives\nRed\tThe well runs dry\nBlack\tA dog barks\nK♠\tThe tower falls\nJoker\tIt was a dream\n',
      ),
    ).toEqual({
      Ah: 'A letter arrives',
      red: 'The well runs dry',
      black: 'A dog barks',
      Ks: 'The tower falls',
      joker: 'It was a dream',
    });
  });

  const MARKS = [
    ': ',
    '. ',
    ') ',
    ' - ',
    ' – ',
    '—',
    '\t',
    ' ',
    '   ',
    ',',
    ';',
    ' = ',
    ' | ',
    '\n',
    ':\n',
    '\n\n',
    ' .... ',
  ];
  test.each(
    MARKS.flatMap((mark) =>
      [SIGNS, NAMES, WORDS].map((ranks) => [ranks[1], ranks[0], mark, ranks] as const),
    ),
  )('Ace to King is never a d10: %s after %s, then %j', (_, __, mark, ranks) => {
    const text = lines(ranks, (rank, at) => `${rank}${mark}${omen(at)}`);
    expect(rowsIn(text)).toEqual(BY_RANK);
    expect(rowsIn(`Omens\n\n${text}`)).toEqual(BY_RANK);
    expect(tablesIn(`Omens\n\n${text}`)[0].name).toBe('Omens');
  });

  test('from the king down, with the ace last, from 1, or in bold bullets', () => {
    const all = NAMES.map((rank, at) => `${rank} ${omen(at)}`);
    expect(rowsIn(all.toReversed().join('\n'))).toEqual(BY_RANK);
    expect(rowsIn([...all.slice(1), all[0]].join('\n'))).toEqual(BY_RANK);
    expect(rowsIn(lines(['1', ...SIGNS.slice(1)], (rank, at) => `${rank}. ${omen(at)}`))).toEqual(
      BY_RANK,
    );
    expect(rowsIn(`# Omens\n${lines(NAMES, (rank, at) => `- **${rank}:** ${omen(at)}`)}`)).toEqual(
      BY_RANK,
    );
    expect(rowsIn(lines(NAMES, (rank, at) => `### ${rank}\n\n${omen(at)}\n`))).toEqual(BY_RANK);
  });

  test('a row’s words may begin like a key, and wrap', () => {
    const text =
      'Ace\nA stranger with\n3 dogs\n2 - 10 wolves\n3-10 Rain\nJack: King Rat and\nQueen Mab\nQueen - A noble\nKing - Jack the Ripper';
    expect(rowsIn(text)).toEqual({
      A: 'A stranger with 3 dogs',
      2: '10 wolves',
      '3-10': 'Rain',
      J: 'King Rat and Queen Mab',
      Q: 'A noble',
      K: 'Jack the Ripper',
    });
  });

  test('side by side, or on one line', () => {
    const suits = { hearts: 'Love', clubs: 'Force', diamonds: 'Money', spades: 'Secrets' };
    expect(rowsIn('Hearts: Love    Clubs: Force\nDiamonds: Money   Spades: Secrets')).toEqual(
      suits,
    );
    expect(rowsIn('♥ Love; ♣ Force; ♦ Money; ♠ Secrets')).toEqual(suits);
    expect(
      rowsIn('Suit,Theme,Suit,Theme\nHearts,Love,Clubs,Force\nDiamonds,Money,Spades,Secrets'),
    ).toEqual(suits);
  });

  test('a misspelt key is named, and its words are kept or quoted', () => {
    const text = 'Ace: One\n2-10: Rain\nJack: A thief\nQuen: A noble\nKing: A dragon';
    expect(rowsIn(text).J).toBe('A thief Quen: A noble');
    expect(problemsIn(text)).toEqual([
      expect.stringMatching(/^Line 4 names no card, so “Quen: A noble”/),
    ]);
    expect(problemsIn(text.replaceAll(': ', '\t'))).toEqual([
      expect.stringMatching(/^Line 4: “Quen” is not a card, so “A noble”/),
    ]);
  });

  test('the lines can still be read as plain results', () => {
    const [{ readings }] = read('King: Arthur\nQueen: Guinevere').found;
    expect(readings[1].table).toMatchObject({ die: 'd2', rows: [{ text: 'King: Arthur' }, {}] });
  });
});

describe('a suit as a heading', () => {
  const under = (head: (suit: any) => string, row: (at: number, text: string) => string) =>
    SUITS.map((suit) => `${head(suit)}\n${lines(SIGNS, (_, at) => row(at, omen(at, suit)))}`).join(
      '\n\n',
    );
  const name = (suit: 's') => SUIT_NAMES[suit].toUpperCase();

  test.each([
    ['text', under(name, (at, text) => `${NAMES[at]}: ${text}`)],
    [
      'bare ranks',
      under(
        (suit) => `${SUIT_SIGNS[suit as 's']} ${name(suit)}:`,
        (at, text) => `${SIGNS[at]} ${text}`,
      ),
    ],
    ['1 to 13', under(name, (at, text) => `${NUMBERS[at]}. ${text}`)],
    ['thirteen bullets', under(name, (_, text) => `- ${text}`)],
    [
      'Markdown lists',
      `# Omens\n\n${under(
        (suit) => `## ${name(suit)}\n`,
        (at, text) => `- ${SIGNS[at]}: ${text}`,
      )}`,
    ],
    [
      'pipe tables',
      under(
        (suit) => `## ${name(suit)}\n\n| Rank | Omen |\n|--|--|`,
        (at, text) => `| ${SIGNS[at]} | ${text} |`,
      ),
    ],
    [
      'a sheet',
      under(
        (suit) => `${name(suit)},`,
        (at, text) => `${SIGNS[at]},${text}`,
      ),
    ],
    [
      'a column',
      `Suit,Rank,Omen\n${lines([...SUITS], (suit) => lines(NAMES, (rank, at) => `${name(suit as 's')},${rank},${omen(at, suit)}`))}`,
    ],
    [
      'merged cells',
      `Suit\tRank\tOmen\n${lines([...SUITS], (suit) => lines(NAMES, (rank, at) => `${at ? '' : name(suit as 's')}\t${rank}\t${omen(at, suit)}`))}`,
    ],
  ])('over %s', (_, text) => {
    expect(rowsIn(text)).toEqual(BY_CARD);
    expect([...problemsIn(text), ...read(text).notes]).toEqual([]);
  });

  test('its own words are noted, and a joker after it is no suit’s', () => {
    const text =
      'Hearts – People\nA-10: Kin\nJ-K: Lord\nSpades – Fate\nA-10: Rain\nJ-K: Doom\nJoker: Wake';
    expect(rowsIn(text)).toEqual({
      'A-10h': 'Kin',
      'J-Kh': 'Lord',
      'A-10s': 'Rain',
      'J-Ks': 'Doom',
      joker: 'Wake',
    });
    expect(read(text).notes).toEqual([
      expect.stringContaining('“People”'),
      expect.stringContaining('“Fate”'),
    ]);
  });

  test('with words and no ranks repeated, it is a row', () => {
    expect(rowsIn('Hearts: Love\nAce: Luck\nBlack:\nGloom')).toEqual({
      hearts: 'Love',
      A: 'Luck',
      black: 'Gloom',
    });
  });
});

describe('sheets', () => {
  const grid = (corner: string[], glue: string, ranks = SIGNS) =>
    [
      [...corner, 'Spades', '♥', 'Diamonds ♦', 'Clubs'],
      ...ranks.map((rank, at) => [...(rank ? [rank] : []), ...SUITS.map((suit) => omen(at, suit))]),
    ]
      .map((row) => row.join(glue))
      .join('\n');

  test.each([
    ['tabs', grid([''], '\t')],
    ['no corner', grid([], '\t')],
    ['commas, under a title', `Omens,,,,\n${grid(['Rank'], ',')}`],
    ['numbers', grid(['Rank'], ';', NUMBERS)],
    [
      'no ranks',
      grid(
        [],
        ',',
        SIGNS.map(() => ''),
      ),
    ],
    ['spaces', grid(['Rank'], '   ')],
    ['Markdown', grid([' '], ' | ').replace(/^|$/gm, '|').replace('\n', '\n|-|-|-|-|-|\n')],
    [
      'suits down the side',
      `,${SIGNS.join()}\n${lines([...SUITS], (suit) => `${SUIT_NAMES[suit as 's']},${SIGNS.map((_, at) => omen(at, suit)).join()}`)}`,
    ],
  ])('a grid of ranks by suits: %s', (_, text) => {
    expect(rowsIn(text)).toEqual(BY_CARD);
  });

  test('a grid by colour, with an empty cell', () => {
    expect(rowsIn('Rank,Red,Black\nA,Yes,No\n2-K,Maybe,')).toEqual({
      'red A': 'Yes',
      'red 2-K': 'Maybe',
      'black A': 'No',
    });
  });

  test('each result column is a table, and commas in a result stay', () => {
    const [look, mood] = tablesIn(
      'Guards\nSuit,Look,Mood\nRed,Tall,"Calm, for now"\nBlack,Short,Cross',
    );
    expect([look.name, mood.name]).toEqual(['Guards: Look', 'Guards: Mood']);
    expect(pairs(mood)).toEqual([
      ['red', 'Calm, for now'],
      ['black', 'Cross'],
    ]);
    expect(rowsIn('Red,Bread, cheese, ale\nBlack,Nothing').red).toBe('Bread, cheese, ale');
  });

  test('first and last ranks, a column that counts the rows, and keys on the right', () => {
    expect(rowsIn('From,To,Omen\nA,10,Rain\nJ,K,Sun')).toEqual({ 'A-10': 'Rain', 'J-K': 'Sun' });
    expect(rowsIn('#,Card,Omen\n1,Red,Rain\n2,Black,Sun')).toEqual({ red: 'Rain', black: 'Sun' });
    expect(rowsIn('Omen,Card\nRain,Red\nSun,Black')).toEqual({ red: 'Rain', black: 'Sun' });
  });

  test('columns may come in any order, and others beside them are tables of their own', () => {
    expect(rowsIn('Rank,Omen,Suit\nＡ,Rain,Hearts\nK,Sun,Clubs')).toEqual({
      Ah: 'Rain',
      Kc: 'Sun',
    });
    const [omens, notes] = tablesIn('Hearts,Clubs,Spades,Rank,Notes\na,b,c,A,x\nd,e,f,K,y');
    expect(pairs(omens).join(' ')).toBe('Ah,a Kh,d Ac,b Kc,e As,c Ks,f');
    expect(pairs(notes).join(' ')).toBe('A,x K,y');
  });

  test('a range that became a date is named', () => {
    const text = 'Card,Omen\nA,Sun\n10-Feb,Rain\nJ-K,Fog';
    expect(rowsIn(text)['2-10']).toBe('Rain');
    expect(problemsIn(text)).toEqual([expect.stringContaining('“10-Feb” is a date')]);
  });
});

test.each([
  '## Weather\n\n| d2 | Sky |\n|-|-|\n| 1 | Rain |\n| 2 | Sun |\n\n## Omens\n\n| Card | Omen |\n|-|-|\n| Red | Yes |\n| Black | No |',
  'Omens\nRed: Yes\nBlack: No\n\nWeather\n1. Rain\n2. Sun',
])('a card table and a die’s table in one text are both found', (text) => {
  expect(tablesIn(text)).toMatchObject([
    { name: 'Omens', cards: true, rows: [{ text: 'Yes' }, { text: 'No' }] },
    { name: 'Weather', die: 'd2', rows: [{ text: 'Rain' }, { text: 'Sun' }] },
  ]);
});

test.each([
  'A stranger\nA thief\nA noble\nA dragon',
  'A stranger\nRed dragon\nJack the Ripper\nKing’s road',
  'Red dragon\nBlack pudding',
  'King Arthur\nQueen Mab\nJack Frost\nAce Ventura',
  'A Wolf\n2 Bears\n3 Crows\nKing Rat',
  'Hearts of gold\nDiamonds in a pouch\nClubs and knives\nSpades and picks',
  'Hearts\nDiamonds\nClubs\nSpades',
  'Ace\nKing\nQueen\nJack',
  'Ace of Spades\nQueen of Hearts\nJoker',
  'Red\nGreen\nBlack\nBlue',
  'Red\nBlack\nGreen\nBlue\nWhite',
  'Red: Fire\nBlack: Acid\nGreen: Gas\nBlue: Lightning',
  'Colour,Breath\nRed,Fire\nBlack,Acid\nGreen,Gas',
  'King: Arthur\nQueen: Guinevere\nKnight: Lancelot',
  'Roll,Who\n1,King\n2,Queen\n3,Jack',
  'Roll,Colour,Mood\n1,Red,Angry\n2,Black,Sad',
  '1. King\n2. Queen\n3. Jack\n4. Ace',
  '1\tHearts\n2\tClubs',
  '1\nRed\n2\nBlack',
  'Q: Who?\nA: Me\nQ: Why?\nA: Gold',
  '1d: Weak king\n2d: Fair\n3d: Strong',
  '2 diamonds\n3 clubs\n4 spades',
  lines('ABCDEFGHIJK'.split(''), (letter) => `${letter}. Room`),
  `Diamonds\n${lines(NUMBERS.slice(0, 12), (roll) => `${roll}. A gem`)}`,
  `King: his moods\n${lines(NUMBERS.slice(0, 10), (roll) => `${roll}. Cross`)}`,
  lines(
    NUMBERS,
    (roll, at) => `${roll} You meet\n${['A ghost', 'Jack Frost', 'Queen Mab', 'King Rat'][at % 4]}`,
  ),
])('%j is no card table', (text) => {
  expect(tablesIn(text).filter((table: any) => table.cards)).toEqual([]);
});

test.each([
  'Card\nA\n2\n3\nJ\nQ',
  'Card,Result\nA,\n2,\n3,\nJ,\nQ,',
  'Rank,Suit\nA,Hearts\n2,Hearts\n3,Spades\nJ,Clubs\nQ,Clubs',
  '| Card | Result |\n|-|-|\n| A | |\n| 2 | |\n| J | |\n| Q | |',
  'AS\n2H\n3C\nJD\nQS\n10H',
  'Rank\tSuit\nA\tHearts\n2\tHearts\n3\tSpades\nJ\tClubs\nQ\tClubs',
  '```\nA\tHearts\n2\tHearts\n3\tSpades\nJ\tClubs\n```',
  '♥;A\n♥;2\n♠;3\n♠;4\n♣;5\n;Joker',
])('%j has cards without results, and says so', (text) => {
  expect(problemsIn(text)).toEqual([expect.stringContaining('no results beside them')]);
});

test('a whole deck of ranks beside suits is one list, with every card in it', () => {
  const cards = ['Hearts', 'Clubs', 'Spades', 'Diamonds'].flatMap((suit) =>
    'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((rank) => `${rank} ${suit}`),
  );
  const tables = tablesIn(['Rank Suit', ...cards].join('\n').replaceAll(' ', '\t'));
  expect(tables.map(({ rows }: any) => rows.map(({ text }: any) => text))).toEqual([cards]);
});

test.each([
  '1\tHearts\n2\tDiamonds\n3\tClubs\n4\tSpades',
  'Hearts\nDiamonds\nClubs\nSpades',
  'King\nQueen',
  'King\nQueen\nJack\nBishop',
  'Two\nFour\nSix',
  '1. King\n2. Queen\n3. Jack\n4. Ace',
])('%j is not taken for cards without results', (text) => {
  expect(problemsIn(text)).toEqual([]);
});

describe('properties', () => {
  const seeded = { seed: 12, numRuns: 200 };

  test('a key’s label and its id are read as that key', () => {
    fc.assert(
      fc.property(anyKey, (key) => {
        expect(parseKeys(keyLabel(key))?.keys).toEqual([key]);
        if (keyId(key) !== 'any') expect(parseKeys(keyId(key))?.keys).toEqual([key]);
      }),
      seeded,
    );
  });

  test('any cards, in any order and spelling, keep their words', () => {
    const spellings = [
      (card: any) => card.toUpperCase(),
      cardName,
      (card: any) => card.replace(/[shdc]$/, (suit: 's') => SUIT_SIGNS[suit]),
    ];
    const forms = [
      (key: string, text: string) => `${key}: ${text}`,
      (key: string, text: string) => `${key}\t${text}`,
      (key: string, text: string) => `${key},"${text}"`,
      (key: string, text: string) => `| ${key} | ${text} |`,
    ];
    const text = fc.constantFrom(
      'A stranger',
      'Red dragon, asleep',
      '2d6 wolves',
      'King’s road',
      '[[Weather]]',
      'Jack the Ripper',
    );
    const cards = fc
      .shuffledSubarray([...ALL_CARDS], { minLength: 2 })
      .filter((some) => some.some((card) => /^\D/.test(card)));
    fc.assert(
      fc.property(
        cards,
        fc.constantFrom(...spellings),
        fc.constantFrom(...forms),
        fc.infiniteStream(text),
        (some, spell, form, texts) => {
          const rows = some.map((card) => [card, texts.next().value] as const);
          expect(
            pairs(tablesIn(rows.map(([card, words]) => form(spell(card), words)).join('\n'))[0]),
          ).toEqual(rows);
        },
      ),
      seeded,
    );
  });

  test('a list of ordinary results is never cards', () => {
    const result = fc.constantFrom(
      'A stranger',
      'A Goblin',
      'Red dragon',
      'Black Knight',
      'Jack the Ripper',
      'King’s road',
      'King Rat',
      'Queen bee',
      '2 wolves',
      'Ace archer',
      'Diamonds',
      'Rope',
      'Club',
      'Joker’s hat',
    );
    fc.assert(
      fc.property(
        fc.array(result, { minLength: 2, maxLength: 30 }),
        fc.constantFrom('', '- ', '#. ', '#\t', '#,'),
        (results, mark) => {
          const text = lines(results, (each, at) => mark.replace('#', `${at + 1}`) + each);
          expect(tablesIn(text).filter((table: any) => table.cards)).toEqual([]);
        },
      ),
      { ...seeded, numRuns: 500 },
    );
  });

  test('any card table comes back from CSV and Markdown unchanged', () => {
    const words = fc.string({
      unit: fc.constantFrom(...',;"\'|*=-\t\n ♥'.split(''), '[[Sea|sky]]', 'Fog', '1-2'),
      minLength: 1,
    });
    const table = fc.record(
      {
        name: words,
        cards: fc.constant(true as const),
        rows: fc.array(fc.record({ key: anyKey, text: words })),
        folder: words,
        credit: words,
      },
      { requiredKeys: ['name', 'cards', 'rows'] },
    );
    const die = { name: 'Sky', die: 'd2', rows: [{ low: 1, high: 2, text: 'Fog' }] };
    fc.assert(
      fc.property(table, (each) => {
        expect(tablesIn(tableToCsv(each))).toEqual([each]);
        expect(tablesIn(tablesToMarkdown([each, die, each]))).toEqual([each, die, each]);
      }),
      seeded,
    );
  });
});

test.each([
  ['A', 'A bell rings under the water'],
  ['A', 'A Bell Rings'],
  ['A', 'King and court ride by'],
  ['A', 'Heart of gold'],
  ['4', 'Cards are dealt'],
  ['5', 'Red sky at night'],
  ['7', 'Seven sisters'],
  ['7', '7 dwarves'],
  ['J', 'Jack Frost'],
  ['Q', 'Queen of the fen'],
])('a key set off by a space alone takes no word of its row: %s %s', (sign, text) => {
  const pasted = lines(SIGNS, (rank, at) => `${rank} ${rank === sign ? text : omen(at)}`);
  expect(rowsIn(pasted)).toEqual({ ...BY_RANK, [sign]: text });
});
