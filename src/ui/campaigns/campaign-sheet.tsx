import type { Campaign } from '../../engine/campaign';
import { DAYS_KEPT, MOST_NAME_LENGTH, renameCampaign } from '../../storage/campaign-list';
import { DraftNotice } from '../kit/draft-notice';
import { TextField } from '../kit/fields';
import { attempt } from '../kit/notices';
import { Sheet } from '../kit/sheet';
import { closeSheet, openSheet } from '../kit/sheets';
import { useDraft } from '../state/drafts';
import { duplicate, remove } from './campaign-actions';

interface ConfirmProps {
  title: string;
  text: string;
  verb: string;
  run: () => unknown;
}

export function ConfirmSheet({ title, text, verb, run }: ConfirmProps) {
  return (
    <Sheet title={title}>
      <p>{text}</p>
      <button class="button bad" onClick={run}>
        {verb}
      </button>
      <button class="button" onClick={closeSheet}>
        Keep it
      </button>
    </Sheet>
  );
}

export function CampaignSheet({ campaign }: { campaign: Campaign }) {
  const draft = useDraft(`campaign.${campaign.id}`, { name: campaign.name });

  async function rename() {
    const { name } = draft.value;
    if (await draft.submit(() => attempt(() => renameCampaign(campaign.id, name)))) closeSheet();
  }

  function copy() {
    closeSheet();
    void duplicate(campaign);
  }

  const backUpAlone = () =>
    attempt(async () => (await import('../backup/back-up')).backUp(campaign.id));

  const confirm = () =>
    openSheet(
      <ConfirmSheet
        title={`Delete “${campaign.name}”?`}
        text={`Its journal, party and deck can be put back from Settings for ${DAYS_KEPT} days.`}
        verb="Delete it"
        run={() => remove(campaign)}
      />,
    );

  return (
    <Sheet title={campaign.name}>
      <DraftNotice draft={draft} />
      <TextField label="Name" maxLength={MOST_NAME_LENGTH} {...draft.field('name')} />
      <button class="button primary" onClick={() => void rename()}>
        Rename
      </button>
      <button class="button" onClick={copy}>
        Duplicate
      </button>
      <button class="button" onClick={() => void backUpAlone()}>
        Save this one to a file
      </button>
      <button class="button bad" onClick={confirm}>
        Delete
      </button>
    </Sheet>
  );
}
