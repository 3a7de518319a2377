import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../engine/party/game';
import { inCombat, isFoe, type Character } from '../../engine/party/party';
import { readParty } from '../../engine/party/party-rule';
import { attempt } from '../kit/notices';
import { campaign } from '../state/campaign';
import { currentGame } from '../state/games';

interface Heroes {
  rules: Game;
  /** Heroes and companions, but for those whose death was accepted. */
  characters: Character[];
  fighting: boolean;
}

/** The party of whatever game the campaign plays, undefined until there is one and its rules have loaded. */
export function useHeroes(): Heroes | undefined {
  const { game, state } = campaign();
  const [heroes, setHeroes] = useState<Heroes>();
  useEffect(() => {
    void attempt(async () => {
      const rules = state.game !== null && (await currentGame().rules?.());
      if (!rules) return setHeroes(undefined);
      const party = readParty(rules, state.game);
      const characters = party.characters.filter((each) => !isFoe(each) && !each.mourned);
      setHeroes({ rules, characters, fighting: inCombat(party) });
    }, 'The party could not be read.');
  }, [game, state.game]);
  return heroes;
}
