import { rollFavored, type Favor } from '../../draw/favor';
import { knowledgeOf } from '../../draw/knowledge';
import { countOdds } from '../../draw/odds';
import { goodDrawLabel, situationTone } from '../../engine/solo/situation';
import { percent } from '../kit/result/percent';
import '../odds/move-odds.css';
import { campaign } from '../state/campaign';
import { situationCharts } from '../state/charts';

/** The chance, from the cards left, that a plain situation is a good one. */
export function SituationOdds({ favor }: { favor: Favor }) {
  const { state, options } = campaign();
  const odds = countOdds(knowledgeOf(state.sources, options), (draw) =>
    situationTone(rollFavored(draw, favor, 'situation').value),
  );
  if (!odds) return null;
  const chance = odds.chances.get('good') ?? 0;
  return (
    <p class="move-odds">
      <span>{goodDrawLabel(situationCharts().adjectives)}</span>
      <span class="move-odds-bar" style={{ '--chance': `${chance * 100}%` }} />
      <b data-chance={chance}>{percent(chance, odds.exact)} chance</b>
    </p>
  );
}
