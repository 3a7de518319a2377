import { Page, Section } from '../screen/page';

export default function AboutPage() {
  return (
    <Page title="About Kingless">
      <p>
        A companion for playing tabletop RPGs alone, with a deck of 48 cards in place of the d12.
        Everything stays on this device: there is no account and no server.
      </p>
      <small>Version {__APP_VERSION__}</small>
      <Section title="The games">
        <p>
          <b>A Basic System 12</b> (ABS12, v1.09) and its solo engine are by Ken Wickham, 2016.
        </p>
        <p>
          <b>AB&amp;B</b> is by Joshua Morris, 2005. <b>OPIGS</b>, the One Page Gaming System, and{' '}
          <b>Narrative Wizard</b> belong to their authors, as does the untitled game that we call{' '}
          <b>Life Force d12</b>.
        </p>
        <p>
          <b>Lonelog</b>, a notation for solo play, is by Roberto Bisceglie.
        </p>
        <p class="muted">
          Kingless is unofficial, and no author has endorsed it. It follows the games’ mechanics and
          explains them in its own words. Whatever is marked House is ours, not the authors’.
        </p>
      </Section>
      <Section title="Pictures and type">
        <p>
          Creature pictures are from game-icons.net, by Lorc, Delapouite and the site’s other
          contributors, under the Creative Commons Attribution 3.0 licence
          (creativecommons.org/licenses/by/3.0). We have recoloured them.
        </p>
        <p>Interface icons are from Lucide, under the ISC licence.</p>
        <p>
          Headlines are set in Alegreya, by Juan Pablo del Peral of Huerta Tipográfica, under the
          SIL Open Font License 1.1.
        </p>
      </Section>
    </Page>
  );
}
