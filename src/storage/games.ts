import type { GameFormat } from '../engine/game-format';
import { refuse } from '../engine/refusal';

let games: readonly GameFormat[] = [];

/** Storage imports no game: whatever starts it hands it their formats. */
export function handGames(formats: readonly GameFormat[]): void {
  games = formats;
}

/** The first is the one that a first launch plays. */
export const storedGames = (): readonly GameFormat[] => games;

export const storedGame = (id = games[0]?.id): GameFormat =>
  games.find((game) => game.id === id) ??
  refuse(`This version of Kingless has no game called “${id}”. Update the app.`);
