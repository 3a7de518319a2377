import { addFoes } from '../../engine/party/fight';
import type { Game } from '../../engine/party/game';
import type { Recruit, Shapes } from '../../engine/party/party';
import { toast } from '../kit/notices';
import { actInParty } from '../state/party';
import { goTo } from '../state/route';

/** One tap, and the player stays in the Bestiary to add more. */
export async function addToFight<S extends Shapes>(
  rules: Game<S>,
  foe: Omit<Recruit<S>, 'role'>,
  number = 1,
): Promise<void> {
  const entries = await actInParty(rules, addFoes<S>, { foe, number });
  const joined = entries?.findLast((entry) => entry.kind === 'party');
  if (joined) toast(joined.headline, { label: 'See it', run: () => goTo('party', 'fight') });
}
