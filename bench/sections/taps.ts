import { startDuel } from '../../e2e/support/duel';
import { button, tapForResult } from '../../e2e/support/play';
import type { Phone } from '../phone';
import { against } from '../report';
import { inTurns, type Bench } from '../sampling';

const STURDY_LEVEL = 10;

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

export async function taps({ app, floor, sizes, profiles }: Bench) {
  const bare = await profiles.open();
  await bare.page.goto(floor);
  const oracle = await profiles.open();
  await oracle.install(app);
  const fight = await profiles.open();
  await fight.install(app);
  await startDuel(fight.page, { level: STURDY_LEVEL });

  const sides = {
    floor: () => bare.timeTap(),
    oracle: () => oracle.timeTap(),
    attack: () => timeAttack(fight),
  };
  // One round to warm up.
  await inTurns(1, sides);
  const ms = await inTurns(sizes.taps, sides);
  const row = against('floor', 2);
  return [
    row('Tap to saved and painted result, oracle', ms('oracle'), ms('floor')),
    row('Tap to saved and painted result, attack', ms('attack'), ms('floor')),
  ];
}
