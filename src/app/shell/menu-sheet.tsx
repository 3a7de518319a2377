import {
  BookCheck,
  CalendarPlus,
  Clapperboard,
  Flag,
  GraduationCap,
  Info,
  Printer,
  Send,
  Settings,
} from 'lucide-preact';
import { beginSession } from '../../engine/solo/scenes';
import { lazy } from '../../ui/kit/lazy';
import { attempt } from '../../ui/kit/notices';
import { Sheet } from '../../ui/kit/sheet';
import { closeAllSheets, openSheet } from '../../ui/kit/sheets';
import { Install } from '../../ui/pwa/install';
import { installPrompt } from '../../ui/pwa/register';
import { campaign } from '../../ui/state/campaign';
import { actAndTell } from '../../ui/story/act-and-tell';
import { ClosingSheet } from '../../ui/story/closing-sheet';
import { offerSceneEnd } from '../../ui/story/end-scene';
import NameSceneSheet from '../../ui/story/name-scene-sheet';
import { needsBackup } from '../safekeeping';
import './menu-sheet.css';

const HowToPlay = lazy(() => import('../../ui/adventure/how-to-play'));

function send() {
  const { id } = campaign();
  closeAllSheets();
  void attempt(
    async () => (await import('../../ui/backup/send')).sendCampaign(id),
    'Nothing was sent.',
  );
}

export default function MenuSheet() {
  const { ended } = campaign().state.story;
  return (
    <Sheet title="Kingless">
      {installPrompt.value && (
        <div class="menu-install">
          <Install />
        </div>
      )}
      <button class="button list-button" onClick={() => openSheet(<HowToPlay />)}>
        <GraduationCap size={20} /> How to play
      </button>
      <div class="menu-pair">
        <a class="button list-button" href="#/about" onClick={closeAllSheets}>
          <Info size={20} /> About
        </a>
        <a class="button list-button" href="#/print" onClick={closeAllSheets}>
          <Printer size={20} /> Print kit
        </a>
      </div>
      <a class="button list-button" href="#/settings" onClick={closeAllSheets}>
        <Settings size={20} /> Settings, campaigns and backups
      </a>
      <button class="button list-button" onClick={send}>
        <Send size={20} /> Send this campaign
      </button>
      {needsBackup() && <small class="mixed">Much of this story is in no backup yet.</small>}
      <div class="menu-pair menu-story">
        <button
          class="button list-button"
          onClick={() => (ended ? openSheet(<ClosingSheet />) : offerSceneEnd('story'))}
        >
          <BookCheck size={20} /> {ended ? 'The closing page' : 'End the story'}
        </button>
        <button class="button list-button" onClick={() => void actAndTell(beginSession, null)}>
          <CalendarPlus size={20} /> New play session
        </button>
        <button class="button list-button" onClick={() => openSheet(<NameSceneSheet />)}>
          <Flag size={20} /> This scene’s title and goal
        </button>
        <button class="button list-button" onClick={() => offerSceneEnd()}>
          <Clapperboard size={20} /> New scene
        </button>
      </div>
    </Sheet>
  );
}
