import { fallen } from '../party/fate';
import type { Game } from '../party/game';
import { addCondition, ongoingFight, type Shapes } from '../party/party';
import { partyRule } from '../party/party-rule';
import type { DealerPlay } from '../play';
import type { Stage } from '../rule';
import { drawOnChart, type Drawable } from '../solo/draw-table';
import { capital } from '../words';

/** "Robbed: you have your shirt…". The name is short enough to be a condition. */
const NAMED = /^([^:]{1,30}): (.+)$/s;

export interface Survival {
  id: string;
  costs: Drawable;
}

/** The hero lives, barely, and has no further part in the fight that they fell in. */
export function surviveAtACost<S extends Shapes>(rules: Game<S>, stage?: Stage) {
  return (dealing: DealerPlay, survival: Survival): void =>
    partyRule<S, Survival>(
      rules,
      (play, { id, costs }) => {
        const hero = fallen(play, id);
        const { text, lines } = drawOnChart(dealing, costs);
        const [, name, rest] = NAMED.exec(text) ?? [];
        rules.setGauge(hero, rules.gauges(hero)[0].name, 1);
        hero.mourned = false;
        if (ongoingFight(play.party)) hero.presence = 'out';
        addCondition(hero, name ?? 'Marked');
        play.show({
          kind: 'cost',
          prompt: `${hero.name} survives, at a cost`,
          headline: name ?? text,
          tone: 'mixed',
          meaning: rest && capital(rest),
          lines,
          data: { hero: hero.name, text },
        });
      },
      stage,
    )(dealing, survival);
}
