import { GAMES } from '../../games';
import { readBackups } from '../../storage/backup/read-work';
import { handGames } from '../../storage/games';

handGames(GAMES);
addEventListener('message', readBackups);
