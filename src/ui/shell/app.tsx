import { computed } from '@preact/signals';
import { Menu, Redo2 } from 'lucide-preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { canRedo } from '../../campaign/history';
import { sceneHeading } from '../../rules/solo/story';
import { redo } from '../app/act';
import { campaign } from '../app/campaign';
import { notice } from '../app/notices';
import { route } from '../app/route';
import { needsBackup } from '../app/safekeeping';
import { openSheet, SheetDepth, sheets } from '../app/sheets';
import { coverLastTap, guardAgainstDoubleTaps } from '../app/taps';
import { lazy } from '../components/lazy';
import { Announcer } from '../components/notices';
import { YesNoTab } from '../oracle/yes-no-tab';
import { applyUpdate, updateReady } from '../pwa/register';
import { isWide } from './device';
import { pageAt, type Page } from './pages';
import './shell.css';
import { TABS } from './tabs';
import { Trouble } from './trouble-loader';

const MenuSheet = lazy(() => import('./menu-sheet'));
const SideJournal = lazy(() => import('../journal/side-journal'));

// Apart from the campaign itself, so that a tap doesn't render the whole shell again.
const campaignId = computed(() => campaign().id);
const game = computed(() => campaign().game);

function Header() {
  const { name, state, history } = campaign();
  return (
    <header class="header">
      <div>
        <h1>{name}</h1>
        <small>{sceneHeading(state.story.scene)}</small>
      </div>
      {canRedo(history) && notice.value?.offer?.run !== redo && (
        <button class="icon-button" aria-label="Redo" onClick={redo}>
          <Redo2 size={22} />
        </button>
      )}
      <button
        class={needsBackup() ? 'icon-button menu dotted' : 'icon-button menu'}
        aria-label="Menu"
        onClick={() => openSheet(<MenuSheet />)}
      >
        <Menu />
      </button>
    </header>
  );
}

function Guarded({ Page }: { Page: Page }) {
  const [error]: [unknown, unknown] = useErrorBoundary();
  return error ? <Trouble what="This screen crashed." error={error} /> : <Page />;
}

function CurrentPage() {
  const wanted = pageAt(route.value, game.value) ?? YesNoTab;
  const [shown, setShown] = useState<{ page: Page }>({ page: wanted });
  // The old page stays, out of reach, until the new one has loaded, so the dock never blinks.
  useLayoutEffect(() => {
    let current = true;
    const show = () => current && setShown({ page: wanted });
    void ((wanted as Page).preload?.().then(show) ?? show());
    return () => void (current = false);
  }, [wanted]);
  useLayoutEffect(coverLastTap, [shown]);
  return (
    <main inert={shown.page !== wanted}>
      <Guarded key={shown} Page={shown.page} />
    </main>
  );
}

function Sheets() {
  return sheets.value.map(({ key, content }, index) => (
    <SheetDepth.Provider key={key} value={index + 1}>
      {content}
    </SheetDepth.Provider>
  ));
}

function Shell() {
  useLayoutEffect(guardAgainstDoubleTaps, []);
  const [first = ''] = route.value;
  const tab = pageAt([first], game.value) && first !== 'tables' ? first : 'oracle';
  return (
    <div class="app">
      <div class="column">
        <Header />
        {updateReady.value && (
          <section class="notice update" aria-label="New version">
            <p>A new version is ready.</p>
            <button class="text-button" onClick={applyUpdate}>
              Update
            </button>
          </section>
        )}
        <CurrentPage key={campaignId.value} />
        <nav class="tabs">
          {TABS.map(({ id, label, Icon }) => (
            <a
              key={id}
              href={`#/${id}`}
              aria-current={id === tab ? 'page' : undefined}
              onClick={() => (notice.value = undefined)}
            >
              <Icon size={22} />
              {label}
            </a>
          ))}
        </nav>
      </div>
      {isWide.value && tab !== 'journal' && <SideJournal />}
      <Announcer />
      <Sheets />
    </div>
  );
}

export const App = () => <Guarded Page={Shell} />;
