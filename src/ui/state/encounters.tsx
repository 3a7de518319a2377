import { Swords } from 'lucide-preact';
import { lazyOnce } from '../kit/lazy';
import { remembered } from '../kit/remembered';
import type { Offer } from '../kit/result/kind';
import { openSheet } from '../kit/sheets';
import { campaign } from './campaign';
import { currentGame, type EncounterWanted } from './games';
import { goTo, route } from './route';

/** The page that an encounter led away from. It holds for that scene of that campaign. */
const leftOff = remembered('story.left-off', { scene: '', page: ['journal'] });

const thisScene = () => `${campaign().id} ${campaign().state.story.scene.number}`;

/** Draws a fair encounter, and opens the creature ready to fight. A game with no foes offers none. */
export function encounterOffer(wanted: EncounterWanted): Offer | undefined {
  const { encounter } = currentGame();
  return (
    encounter && {
      label: 'Draw an encounter',
      Icon: Swords,
      run() {
        const Search = lazyOnce(encounter);
        leftOff.value = { scene: thisScene(), page: route.peek() };
        openSheet(<Search {...wanted} />);
      },
    }
  );
}

export const BACK_TO_STORY = 'Back to the story';

/** Goes to where the encounter was drawn, or else to the journal. */
export function backToStory(): void {
  const { scene, page } = leftOff.peek();
  leftOff.value = { scene: '', page: ['journal'] };
  goTo(...(scene === thisScene() ? page : ['journal']));
}
