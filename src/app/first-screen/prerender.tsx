// The build runs this, outside any browser, and puts its HTML in the page.
import { renderToString } from 'preact-render-to-string';
import { GAMES } from '../../games';
import { startFirstCampaign } from '../../storage/campaigns';
import { handGames } from '../../storage/games';
import { showCampaign } from '../../ui/state/campaign';
import { App } from '../shell/app';

handGames(GAMES);
showCampaign(startFirstCampaign());

// The content security policy refuses style attributes, but lets a script set them.
export default renderToString(<App />).replaceAll(' style="', ' data-style="');
