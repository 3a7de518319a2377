import { X } from 'lucide-preact';
import { Picture } from '../kit/pictures/picture';
import { StagedResult } from '../stage/staged-result';
import { shownOn } from '../state/campaign';
import { offersOf } from '../state/kinds';
import type { Encounters } from './fair-encounter';

/** Lets the player look past an encounter. It stays in the journal. */
export interface Dismissal {
  /** The id of the entry that was last put away. */
  entry: string;
  putAway: () => void;
}

interface Props extends Pick<Encounters, 'stage' | 'prepare'> {
  all: readonly { id: string; picture: string }[];
  dismissal?: Dismissal;
}

const reveal = (element: Element | null) => element?.scrollIntoView({ block: 'nearest' });

/** The last draw, above the list. One that can't be put away goes when its creature does. */
export function LatestEncounter({ stage, prepare, all, dismissal }: Props) {
  const result = shownOn(stage, 'encounter');
  if (!result?.data || result.id === dismissal?.entry) return null;
  const met = 'foe' in result.data ? { speciesId: result.data.foe } : result.data;
  const creature = all.find(({ id }) => id === met.speciesId);
  // Here the creature is known, so its page opens as it was drawn.
  const offers = creature
    ? offersOf(result).map((offer) => ({
        ...offer,
        Icon: dismissal && (() => <Picture id={creature.picture} />),
        run: () => prepare(met),
      }))
    : [];
  const view = <StagedResult compact result={result} offers={offers} />;

  if (dismissal) {
    return (
      <div class="panel encounter">
        {view}
        <button class="icon-button" aria-label="Put away" onClick={dismissal.putAway}>
          <X size={18} />
        </button>
      </div>
    );
  }
  return creature ? (
    <div class="panel" key={result.id} ref={reveal}>
      {view}
    </div>
  ) : null;
}
