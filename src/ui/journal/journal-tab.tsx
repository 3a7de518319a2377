import { beginSession } from '../../rules/solo/scenes';
import { Screen } from '../shell/screen';
import { actAndTell } from '../story/act-and-tell';
import { offerSceneEnd } from '../story/end-scene';
import { EntryList } from './entry-list';
import { NoteBox, saveDraft } from './note-box';

export default function JournalTab() {
  return (
    <Screen
      action={{ label: 'Add note', run: saveDraft }}
      options={
        <>
          <NoteBox rows={2} />
          <div class="chips">
            <button class="chip" onClick={() => offerSceneEnd()}>
              New scene
            </button>
            <button class="chip" onClick={() => void actAndTell(beginSession, null)}>
              New play session
            </button>
          </div>
        </>
      }
    >
      <EntryList />
    </Screen>
  );
}
