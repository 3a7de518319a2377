import { Printer } from 'lucide-preact';
import { characterIn, type Character, type Party } from '../../rules/party/party';
import { campaign } from '../app/campaign';
import { attempt } from '../app/notices';
import { hrefTo } from '../app/route';
import { SMALL_GAMES } from '../games/small-games';
import type { GameView } from '../party/game-view';
import { partyOf } from '../party/party-actions';
import { Page, Section } from '../settings/page';
import { printCharts } from './print-charts';
import { printFacts } from './print-facts';
import { printHero } from './print-hero';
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

async function viewOf(game: string): Promise<Pick<GameView, 'rules' | 'printable'>> {
  const small = Object.entries(SMALL_GAMES).find(([id]) => id === game)?.[1];
  return small ? (await small()).default.view : (await import('../games/abs12/view')).abs12View;
}

async function printFighter({ id }: Character) {
  const view = await viewOf(campaign().game);
  const hero = characterIn(partyOf(view.rules), id);
  return printHero(view.rules, hero, view.printable(hero));
}

export default function PrintPage() {
  const party = campaign().state.game as Party | null;
  const heroes = party?.characters.filter(({ role }) => role !== 'foe') ?? [];
  return (
    <Page title="Print kit">
      <p class="muted">Black on white, for A4 or Letter. Your browser can also save a PDF.</p>
      <Section title="Instead of dice">
        <Offer
          name="The printed table"
          hint="The 12 × 12 numbers of ABS12"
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
      <Section title="Creatures">
        <p>A stat block prints from the creature’s own page, at the level you set there.</p>
        <a class="button" href={hrefTo('bestiary')}>
          Choose a creature
        </a>
      </Section>
    </Page>
  );
}
