import { DEFAULT_DRAW_OPTIONS } from '../../../src/draw/sources';
import { createCharacter, FIRST_BUILD } from '../../../src/rules/abb/buying';
import { ABB_FOES } from '../../../src/rules/abb/foes';
import { abb } from '../../../src/rules/abb/game';
import { LIFE_FORCE_FOES } from '../../../src/rules/life-force/foes';
import { lifeForce } from '../../../src/rules/life-force/game';
import { FIRST_SHEET } from '../../../src/rules/life-force/sheet';
import { WIZARD_FOES } from '../../../src/rules/narrative-wizard/foes';
import { narrativeWizard } from '../../../src/rules/narrative-wizard/game';
import { PLAIN_SHEET } from '../../../src/rules/narrative-wizard/sheet';
import { createPig } from '../../../src/rules/opigs/career';
import { OPIGS_FOES } from '../../../src/rules/opigs/foes';
import { opigs } from '../../../src/rules/opigs/game';
import type { Game } from '../../../src/rules/party/game';
import { joinParty } from '../../../src/rules/party/sheets';
import { gameTable } from '../../support/game-table';

export const options = DEFAULT_DRAW_OPTIONS;

function smallGame(rules: Game<any>, foes: any[], create: any, plan: any, ...values: number[]) {
  const game = gameTable(rules);
  game.run(create, { name: 'Wren', picture: '', role: 'hero', ...plan }, ...values);
  return { id: rules.id, rules, foes, party: game.table.game };
}

/** Five scores of 15, and three middling hit dice. */
const AVERAGE_PIG = [10, 5, 11, 4, 10, 5, 11, 4, 10, 5, 3, 5, 4, 5];

/** Each with the hero that one tap makes. */
export const SMALL_GAMES = [
  smallGame(opigs, OPIGS_FOES, createPig, {}, ...AVERAGE_PIG),
  smallGame(abb, ABB_FOES, createCharacter, { build: FIRST_BUILD }),
  smallGame(lifeForce, LIFE_FORCE_FOES, joinParty, { sheet: FIRST_SHEET }),
  smallGame(narrativeWizard, WIZARD_FOES, joinParty, { sheet: PLAIN_SHEET }),
];
