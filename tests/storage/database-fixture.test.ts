import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { beforeAll, expect, test } from 'vitest';
import { playByTactics } from '../../src/engine/party/fight';
import { partyRule, readParty } from '../../src/engine/party/party-rule';
import { actorsOf } from '../../src/engine/party/turns';
import { resumeCampaign, saveMove } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { storedGame } from '../../src/storage/games';
import { crossStep } from '../../src/storage/undo';
import { plantVersion1 } from '../support/old-database';

/** A version 1 database as play left it, with a fight going on in each game. Never edit it. */
const frozen = JSON.parse(readFileSync('tests/fixtures/database-1.json', 'utf8'));

beforeAll(() => plantVersion1(frozen.rows, frozen.stores));

test('a version 1 database opens whole', async () => {
  expect((await resumeCampaign()).game).toBe('narrative-wizard');
  const campaigns = structuredClone(frozen.rows.campaigns);
  for (const { state } of campaigns) delete state.game.version;
  expect(await db.campaigns.toArray()).toMatchObject(campaigns);
  for (const name of ['entries', 'lists', 'library', 'settings']) {
    expect(await db.table(name).toArray()).toMatchObject(frozen.rows[name]);
  }
});

test.each(['abs12', 'opigs', 'abb', 'life-force', 'narrative-wizard'])(
  'its %s fight can be undone, redone and played on',
  async (game) => {
    const rules = await storedGame(game).rules();
    await crossStep(game, 'undo');
    const { campaign } = await crossStep(game, 'redo');
    const party = readParty(rules, campaign.state.game);
    expect(v.safeParse((await storedGame(game).schemas()).state, party).issues).toBeUndefined();
    const rule = partyRule(rules, playByTactics, 'fight');
    const action = { id: actorsOf(party)[0].id, content: {} };
    const { outcome } = await saveMove(game, { id: 'next', time: 0, rule, action });
    expect(outcome.status).toBe('played');
  },
);
