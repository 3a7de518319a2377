import { fillJournal } from '../../e2e/support/big-journal';
import { startDuel } from '../../e2e/support/duel';
import { button, tapForResult } from '../../e2e/support/play';
import { AN_ENTRY, JOURNAL_TAB, type Phone } from '../phone';
import { against } from '../report';
import { inTurns, type Bench } from '../sampling';

const STURDY_LEVEL = 10;
/** More entries than a phone's screen shows. */
const SCREENFUL = 20;

/** Plays the foes until it is the hero's turn. If the fight is over, takes its end back. */
async function reachAttack({ page, settle }: Phone) {
  let undoing = false;
  for (;;) {
    const action = await page.locator('#main-action').innerText();
    if (action.startsWith('Attack ')) return;
    undoing ||= action !== 'Play the foes';
    if (undoing) await button(page, 'Undo').click();
    else await tapForResult(page, action);
    await settle();
  }
}

async function timeAttack(phone: Phone) {
  await reachAttack(phone);
  return phone.timeTap(['#main-action', '^Attack ']);
}

/** Opens a journal. Gives a way to type a new question there, and time its answer. */
async function askingInJournal({ page, settle, timeTap }: Phone) {
  await fillJournal(page, SCREENFUL);
  await timeTap(JOURNAL_TAB, AN_ENTRY);
  let asked = 0;
  return async () => {
    const question = `Is door ${++asked} locked`;
    await page.getByRole('textbox', { name: 'Note' }).fill(`${question}?`);
    await settle();
    return timeTap(['button', '^Ask'], ['[data-entry]', question]);
  };
}

/** Begins a map. Gives a way to time a step, until its square is on the map. */
async function exploring({ page, timeTap }: Phone, app: string) {
  await page.goto(`${app}#/explore`);
  await tapForResult(page, 'Start exploring');
  return async () => {
    const laid = await page.evaluate(() =>
      Array.from(
        document.querySelectorAll<HTMLElement>('[data-square]'),
        ({ dataset }) => `:not([data-square="${dataset.square}"])`,
      ),
    );
    return timeTap(['#main-action', '^Go on'], [`[data-square]${laid.join('')}`]);
  };
}

export async function taps({ app, floor, sizes, profiles }: Bench) {
  const bare = await profiles.open();
  await bare.page.goto(floor);
  async function installed() {
    const phone = await profiles.open();
    await phone.install(app);
    return phone;
  }
  const oracle = await installed();
  const fight = await installed();
  await startDuel(fight.page, { level: STURDY_LEVEL });

  const sides = {
    floor: () => bare.timeTap(),
    oracle: () => oracle.timeTap(),
    attack: () => timeAttack(fight),
    journal: await askingInJournal(await installed()),
    map: await exploring(await installed(), app),
  };
  // One round to warm up.
  await inTurns(1, sides);
  const ms = await inTurns(sizes.taps, sides);
  const row = (what: string, side: keyof typeof sides, most: number) =>
    against('floor', most)(`Tap to saved and painted result, ${what}`, ms(side), ms('floor'));
  return [
    row('oracle', 'oracle', 3.3),
    row('attack', 'attack', 5.5),
    row('Ask in the journal', 'journal', 5.5),
    row('a step on a map', 'map', 5.5),
  ];
}
