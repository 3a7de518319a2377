import { sceneHeading } from '../../rules/solo/story';
import { campaign } from '../app/campaign';
import { announce, notice } from '../app/notices';
import { openSheet } from '../app/sheets';
import { lazy } from '../components/lazy';

const WelcomeBackSheet = lazy(() => import('./welcome-back-sheet'));

let offeredFor: string | undefined;

/** Offers a recap after a break, in a banner that is in the way of nothing. */
export function welcomeBack(): void {
  const { id, playedAt, state } = campaign();
  const thisBreak = `${id} ${playedAt}`;
  if (offeredFor === thisBreak || notice.peek()?.problem) return;
  offeredFor = thisBreak;

  const text = `Welcome back to ${sceneHeading(state.story.scene)}`;
  const run = () => {
    notice.value = undefined;
    openSheet(<WelcomeBackSheet />);
  };
  notice.value = { text, offer: { label: 'Catch up', run } };
  announce(text);
}
