import { useEffect, useState } from 'preact/hooks';
import { gameModule } from '../../../rules/games';
import type { Game } from '../../../rules/party/game';
import { isFoe, type Character } from '../../../rules/party/party';
import { readParty } from '../../../rules/party/party-rule';
import { campaign } from '../../app/campaign';
import { attempt } from '../../app/notices';

interface Heroes {
  rules: Game;
  /** Heroes and companions, but for those whose death was accepted. */
  characters: Character[];
}

/** The party of whatever game the campaign plays, undefined until its rules have loaded. */
export function useHeroes(): Heroes | undefined {
  const { game, state } = campaign();
  const [heroes, setHeroes] = useState<Heroes>();
  useEffect(() => {
    void attempt(async () => {
      const rules = await gameModule(game).rules();
      const { characters } = readParty(rules, state.game);
      setHeroes({ rules, characters: characters.filter((each) => !isFoe(each) && !each.mourned) });
    }, 'The party could not be read.');
  }, [game, state.game]);
  return heroes;
}
