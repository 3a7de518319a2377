import { makeMove } from '../../../rules/party/fight';
import { isFoe } from '../../../rules/party/party';
import { settling } from '../../../rules/solo/settle-by-move';
import { notice } from '../../app/notices';
import { goTo } from '../../app/route';
import { Select } from '../../components/fields';
import { MoveOdds } from '../../odds/move-odds';
import { fateAction } from '../../party/fate-sheet';
import { actInParty, partyOf } from '../../party/party-actions';
import { NoteOffer } from '../../result/note-offer';
import { EmptyStage, ResultView, shownOn } from '../../result/result';
import { Screen } from '../../shell/screen';
import { checker, setChecker } from '../../situation/checker';
import { conditionToSettle } from '../../situation/settling';
import { SettlingBanner } from '../../situation/settling-banner';
import { GuideSheet } from './character-views';
import type { Chartless, GameProps } from './small-game';

function needAHero() {
  const offer = { label: 'Make one', run: () => goTo('party', 'new') };
  notice.value = { text: 'A check needs a hero who can act.', problem: true, offer };
}

/** The Situation tab: who acts, the game's own options, the chance, and the result. */
export function CheckScreen<S extends Chartless>({ game }: GameProps<S>) {
  const { rules } = game;
  const able = partyOf(rules).characters.filter(
    (each) => !isFoe(each) && rules.health(each) === 'up',
  );
  const actor = able.find(({ id }) => id === checker().actor) ?? able[0];
  const condition = actor && conditionToSettle();
  const move = actor && game.check(actor, !!condition);
  const result = condition ? undefined : shownOn('challenge');

  async function check() {
    if (!move) return needAHero();
    const rule = condition ? settling(makeMove<S>, condition.id) : makeMove<S>;
    if (await actInParty(rules, rule, { move, content: null }, { stage: 'challenge' })) {
      game.afterMove?.();
    }
  }

  return (
    <Screen
      help={<GuideSheet game={game} />}
      top={
        condition ? (
          <SettlingBanner condition={condition} />
        ) : (
          game.SituationBar && <game.SituationBar />
        )
      }
      action={fateAction(rules, 'challenge') ?? { label: 'Draw situation', run: check }}
      options={
        actor &&
        move && (
          <>
            {able.length > 1 && (
              <Select
                label="Who acts"
                options={able.map(({ id, name }) => ({ value: id, label: name }))}
                value={actor.id}
                onChange={(id) => setChecker(id, condition?.id)}
              />
            )}
            <game.CheckOptions character={actor} />
            <MoveOdds rules={rules} move={move} notes={[actor.name]} />
          </>
        )
      }
    >
      {result ? (
        <ResultView
          result={result}
          offers={
            <>
              {game.Offers && <game.Offers stage="challenge" />}
              <NoteOffer />
            </>
          }
        />
      ) : (
        <EmptyStage>
          {actor
            ? `Choose what ${actor.name} tries, then draw.`
            : 'Make a hero on the Party tab, then try things here.'}
        </EmptyStage>
      )}
    </Screen>
  );
}
