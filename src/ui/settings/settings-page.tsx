import { Install } from '../pwa/install';
import { Page, Section } from './page';
import { Preferences } from './preferences';

export default function SettingsPage() {
  return (
    <Page title="Settings">
      <Preferences />
      <Section title="This app">
        <Install />
        <a class="button" href="#/about">
          About and credits
        </a>
      </Section>
    </Page>
  );
}
