import { Sheet } from '../kit/sheet';
import { campaign } from '../state/campaign';
import { CampaignList } from './campaign-list';
import { RenameForm } from './rename-form';

/** Behind the title: renames the open campaign, or opens another. */
export default function CampaignsSheet() {
  return (
    <Sheet title="Campaigns">
      <RenameForm campaign={campaign()} label="Title" />
      <CampaignList />
    </Sheet>
  );
}
