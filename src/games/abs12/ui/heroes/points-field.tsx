import { complain } from '../../../../ui/kit/notices';
import type { Training } from '../../rules/build';
import { ownRanks, pointsIn, type Purchase } from '../../rules/heroes/points';
import type { Ranks } from '../../rules/levels';
import { POWER_NOUNS, POWER_VERBS } from '../../rules/power-words';
import type { Sheet } from '../../rules/sheet';
import { VERB_IDS } from '../../rules/special-verbs';
import { TrainingFields } from '../bestiary/training-fields';

function combine(one: Training, other: Training, sign: 1 | -1): Training {
  function ranks<Id extends string>(ids: readonly Id[], a: Ranks<Id>, b: Ranks<Id>) {
    const result: Ranks<Id> = {};
    for (const id of ids) if (id in a || id in b) result[id] = (a[id] ?? 0) + sign * (b[id] ?? 0);
    return result;
  }
  return {
    trained: ranks(VERB_IDS, one.trained, other.trained),
    powerVerbs: ranks(POWER_VERBS, one.powerVerbs, other.powerVerbs),
    powerNouns: ranks(POWER_NOUNS, one.powerNouns, other.powerNouns),
  };
}

interface Props {
  sheet: Sheet;
  value: Purchase;
  onChange: (bought: Purchase) => void;
}

/** Shows the ranks as they would be, and gives back what was bought to reach them. */
export function PointsField({ sheet, value, onChange }: Props) {
  const own = ownRanks(sheet);

  function buy(ranks: Purchase) {
    const bought = { ...combine(ranks, own, -1), immuneTo: ranks.immuneTo };
    // A draft may have outlived some of its points, and must still be able to come down.
    if (pointsIn(bought) <= Math.max(sheet.freePoints, pointsIn(value))) onChange(bought);
    else complain('No free points are left. Lower another rank first.');
  }

  return (
    <TrainingFields<Purchase>
      least={own}
      value={{ ...combine(own, value, 1), immuneTo: value.immuneTo ?? sheet.build.immuneTo }}
      onChange={buy}
    />
  );
}
