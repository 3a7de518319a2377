import { closeAllSheets } from '../kit/sheets';
import { goTo } from '../state/route';

/** A sheet's action in place of an ending that a fight holds up. */
export const GO_TO_FIGHT = {
  label: 'Go to the fight',
  async run() {
    closeAllSheets();
    goTo('party', 'fight');
  },
};

/** Said before the form is filled in, rather than after. */
export const FightFirst = ({ ending }: { ending: 'scene' | 'story' }) => (
  <p role="alert">
    The {ending} can end once the fight has. To break it off, tap End fight, which may be under
    More.
  </p>
);
