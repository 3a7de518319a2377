import { GAMES } from '../../src/games';
import { handGames } from '../../src/storage/games';

handGames(GAMES);
