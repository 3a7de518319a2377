import { PartyTab } from '../../party/party-tab';
import { abs12View } from './view';

export default function Abs12PartyTab() {
  return <PartyTab view={abs12View} />;
}
