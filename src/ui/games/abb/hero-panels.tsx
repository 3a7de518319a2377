import { useState } from 'preact/hooks';
import { buildOf, costOf, createCharacter, FIRST_BUILD, rebuild } from '../../../rules/abb/buying';
import { abb, passRound } from '../../../rules/abb/game';
import { LEAST_EXPERIENCE, PLAIN_SHEET, type Abb, type AbbMove } from '../../../rules/abb/sheet';
import { isFoe } from '../../../rules/party/party';
import { openSheet } from '../../app/sheets';
import { Choice } from '../../components/choice';
import { Stepper } from '../../components/fields';
import { FormSheet } from '../../components/form-sheet';
import { partyOf, submitInParty, tellInParty } from '../../party/party-actions';
import { Budget, NewHeroScreen } from '../small/new-hero-screen';
import { SheetMoves } from '../small/sheet-moves';
import type { CharacterOf } from '../small/small-game';
import { BuildFields } from './build-fields';
import { dice, DiceChoice } from './moves';

const STARTS = [
  { value: LEAST_EXPERIENCE, label: 'Beginner, 10' },
  { value: 50, label: 'Veteran, 50' },
  { value: 100, label: 'Master, 100' },
];

export function NewHero() {
  const [build, setBuild] = useState(FIRST_BUILD);
  const setExperience = (experience: number) => setBuild({ ...build, experience });
  return (
    <NewHeroScreen
      rules={abb}
      create={createCharacter}
      plan={{ build }}
      budget={<Budget left={build.experience - costOf(build)} unit="experience" />}
    >
      <Choice
        label="Starting experience"
        options={STARTS}
        value={build.experience}
        onChange={setExperience}
      />
      <BuildFields value={build} onChange={setBuild} bought={PLAIN_SHEET} />
    </NewHeroScreen>
  );
}

function TrainingSheet({ character: { id, sheet } }: CharacterOf<Abb>) {
  const [build, setBuild] = useState(buildOf(sheet));
  const left = build.experience - costOf(build);
  return (
    <FormSheet
      title={left < 0 ? `${-left} experience over` : `${left} experience left`}
      action={{ label: 'Save', run: () => submitInParty(abb, rebuild, { id, build }) }}
    >
      <Stepper
        label="Experience"
        hint="Grant more as the story earns it"
        min={sheet.experience}
        value={build.experience}
        onChange={(experience) => setBuild({ ...build, experience })}
      />
      <BuildFields value={build} onChange={setBuild} bought={sheet} />
    </FormSheet>
  );
}

export function HeroPanels({ character }: CharacterOf<Abb>) {
  const { id: actor, sheet } = character;
  const { characters, fight } = partyOf(abb);
  const members = characters.filter((each) => !isFoe(each));
  const ticking =
    !fight?.round && members.some((each) => each.sheet.dying || each.sheet.active.length > 0);
  const rolled = { actor, dice: dice.value };
  const moves: [string, AbbMove][] = sheet.spells
    .filter(({ effect }) => effect !== 'attack')
    .map(({ name }) => [`Cast ${name}`, { ...rolled, type: 'cast', spell: name }]);
  if (sheet.traits.Healing > 0) moves.push(['Heal', { ...rolled, type: 'heal' }]);
  if (members.some((each) => each.sheet.dying))
    moves.push(['Bandage', { ...rolled, type: 'bandage' }]);

  return (
    <>
      <SheetMoves rules={abb} character={character} moves={moves}>
        {sheet.traits.Healing > 0 && <DiceChoice />}
      </SheetMoves>
      <button class="button" onClick={() => openSheet(<TrainingSheet character={character} />)}>
        Experience, gear and spells
      </button>
      {ticking && (
        <button class="button" onClick={() => void tellInParty(abb, passRound, null)}>
          Let a round pass
        </button>
      )}
    </>
  );
}
