import { GAMES } from '../../games';
import { handGames } from '../../storage/games';
import { workOutOdds } from '../../ui/odds/odds-work';

handGames(GAMES);
addEventListener('message', workOutOdds);
