import { Printer } from 'lucide-preact';
import type { Character, Party } from '../../engine/party/party';
import { ORIGIN } from '../../engine/solo/origin';
import { attempt } from '../kit/notices';
import { Page, Section } from '../screen/page';
import { campaign } from '../state/campaign';
import { currentGame } from '../state/games';
import { hrefTo } from '../state/route';
import { printCharts, printFacts } from './print-charts';
import { printEvenTable, printPrintedTable } from './print-numbers';

function Offer({ name, hint, run }: { name: string; hint: string; run: () => Promise<void> }) {
  return (
    <button class="button print-offer" onClick={() => void attempt(run, 'Not printed.')}>
      <Printer size={20} />
      <span>
        {name} <small>{hint}</small>
      </span>
    </button>
  );
}

async function printFighter({ id }: Character) {
  const print = await currentGame().printer?.();
  return print?.(id);
}

function Heroes() {
  const party = campaign().state.game as Party | null;
  const heroes = party?.characters.filter(({ role }) => role !== 'foe') ?? [];
  return (
    <Section title="Heroes">
      {heroes.map((hero) => (
        <Offer
          key={hero.id}
          name={hero.name}
          hint="A sheet with boxes to tick"
          run={() => printFighter(hero)}
        />
      ))}
      {heroes.length === 0 && (
        <a class="button" href={hrefTo('party', 'new')}>
          Make a hero first
        </a>
      )}
    </Section>
  );
}

export default function PrintPage() {
  const { printer, tabs } = currentGame();
  return (
    <Page title="Print kit">
      <p class="muted">Black on white, for A4 or Letter. Your browser can also save a PDF.</p>
      <Section title="Instead of dice">
        <Offer
          name="The printed table"
          hint={`The 12 × 12 numbers of ${ORIGIN.name}`}
          run={printPrintedTable}
        />
        <Offer
          name="An even table"
          hint="Each value 12 times, shuffled anew"
          run={printEvenTable}
        />
      </Section>
      <Section title="Charts">
        <Offer
          name="The oracle and other charts"
          hint="On one page, with your edits"
          run={printCharts}
        />
        <Offer name="The fact grid" hint="144 words to read a meaning into" run={printFacts} />
        <a class="button" href={hrefTo('tables')}>
          Choose another table
        </a>
      </Section>
      {printer && <Heroes />}
      {tabs.some(({ id }) => id === 'bestiary') && (
        <Section title="Creatures">
          <p>A stat block prints from the creature’s own page, at the level you set there.</p>
          <a class="button" href={hrefTo('bestiary')}>
            Choose a creature
          </a>
        </Section>
      )}
    </Page>
  );
}
