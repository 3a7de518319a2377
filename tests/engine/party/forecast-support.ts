import { DEFAULT_DRAW_OPTIONS } from '../../../src/draw/sources';
import type { Game } from '../../../src/engine/party/game';
import { joinParty } from '../../../src/engine/party/sheets';
import { createCharacter, FIRST_BUILD } from '../../../src/games/abb/rules/buying';
import { ABB_FOES, ABB_HAUNTS } from '../../../src/games/abb/rules/foes';
import { abb } from '../../../src/games/abb/rules/game';
import { LIFE_FORCE_FOES, LIFE_FORCE_HAUNTS } from '../../../src/games/life-force/rules/foes';
import { lifeForce } from '../../../src/games/life-force/rules/game';
import { FIRST_SHEET } from '../../../src/games/life-force/rules/sheet';
import { WIZARD_FOES, WIZARD_HAUNTS } from '../../../src/games/narrative-wizard/rules/foes';
import { narrativeWizard } from '../../../src/games/narrative-wizard/rules/game';
import { PLAIN_SHEET } from '../../../src/games/narrative-wizard/rules/sheet';
import { createCharacter as createPig } from '../../../src/games/opigs/rules/career';
import { OPIGS_FOES, OPIGS_HAUNTS } from '../../../src/games/opigs/rules/foes';
import { opigs } from '../../../src/games/opigs/rules/game';
import { gameTable } from '../../support/game-table';

export const options = DEFAULT_DRAW_OPTIONS;

function smallGame(
  rules: Game<any>,
  [foes, haunts]: any[],
  create: any,
  plan: any,
  ...values: number[]
) {
  const game = gameTable(rules);
  game.run(create, { name: 'Wren', picture: '', role: 'hero', ...plan }, ...values);
  return { id: rules.id, rules, foes, haunts, party: game.table.game };
}

/** Five scores of 15, and three middling hit dice. */
const AVERAGE_PIG = [10, 5, 11, 4, 10, 5, 11, 4, 10, 5, 3, 5, 4, 5];

/** Each with the hero that one tap makes. */
export const SMALL_GAMES = [
  smallGame(opigs, [OPIGS_FOES, OPIGS_HAUNTS], createPig, {}, ...AVERAGE_PIG),
  smallGame(abb, [ABB_FOES, ABB_HAUNTS], createCharacter, { build: FIRST_BUILD }),
  smallGame(lifeForce, [LIFE_FORCE_FOES, LIFE_FORCE_HAUNTS], joinParty, { sheet: FIRST_SHEET }),
  smallGame(narrativeWizard, [WIZARD_FOES, WIZARD_HAUNTS], joinParty, { sheet: PLAIN_SHEET }),
];
