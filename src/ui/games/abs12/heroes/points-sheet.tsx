import { UNTRAINED } from '../../../../rules/abs12/build';
import { spendPoints } from '../../../../rules/abs12/heroes/edit';
import { pointsIn, type Purchase } from '../../../../rules/abs12/heroes/points';
import type { Fighter } from '../../../../rules/abs12/sheet';
import { count } from '../../../../rules/words';
import { useCampaignDraft } from '../../../app/drafts';
import { FormSheet } from '../../../components/form-sheet';
import { aboutCharacter } from './live-character';
import { PointsField } from './points-field';
import { abs12 } from '../../../../rules/abs12/game';
import { submitInParty } from '../../../party/party-actions';

function PointsForm({ character: { id, sheet } }: { character: Fighter }) {
  const draft = useCampaignDraft<Purchase>(`points.${id}`, UNTRAINED);
  const bought = draft.value;
  return (
    <FormSheet
      title={`${count(sheet.freePoints - pointsIn(bought), 'free point')} left`}
      draft={draft}
      action={{
        label: 'Buy these ranks',
        run: () => submitInParty(abs12, spendPoints, { id, bought }),
      }}
    >
      <PointsField sheet={sheet} value={bought} onChange={draft.set} />
    </FormSheet>
  );
}

export const PointsSheet = aboutCharacter<object>(PointsForm);
