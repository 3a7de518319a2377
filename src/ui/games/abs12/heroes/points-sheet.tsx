import { useState } from 'preact/hooks';
import { UNTRAINED } from '../../../../rules/abs12/build';
import { spendPoints } from '../../../../rules/abs12/heroes/edit';
import { pointsIn, type Purchase } from '../../../../rules/abs12/heroes/points';
import type { Fighter } from '../../../../rules/abs12/sheet';
import { count } from '../../../../rules/words';
import { FormSheet } from '../../../components/form-sheet';
import { PointsField } from './points-field';
import { abs12 } from '../../../../rules/abs12/game';
import { submitInParty } from '../../../party/party-actions';

export function PointsSheet({ character: { id, sheet } }: { character: Fighter }) {
  const [bought, setBought] = useState<Purchase>(UNTRAINED);
  return (
    <FormSheet
      title={`${count(sheet.freePoints - pointsIn(bought), 'free point')} left`}
      action={{
        label: 'Buy these ranks',
        run: () => submitInParty(abs12, spendPoints, { id, bought }),
      }}
    >
      <PointsField sheet={sheet} value={bought} onChange={setBought} />
    </FormSheet>
  );
}
