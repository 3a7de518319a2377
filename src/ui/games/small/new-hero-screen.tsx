import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Game, PartyRule } from '../../../rules/party/game';
import type { Role, Shapes } from '../../../rules/party/party';
import type { Identity } from '../../../rules/party/sheets';
import { redirectTo } from '../../app/route';
import { Choice } from '../../components/choice';
import { TextField } from '../../components/fields';
import { PARTY_ROLES } from '../../party/details-sheet';
import { PartyBar } from '../../party/hero-screen';
import { actInParty, partyOf } from '../../party/party-actions';
import { PicturePicker } from '../../pictures/picture-picker';
import { Screen } from '../../shell/screen';

const NAMES = ['Wren', 'Osric', 'Maren', 'Tobin', 'Isolde', 'Corin'];

interface Props<S extends Shapes, Plan> {
  rules: Game<S>;
  /** Refuses a plan that breaks the rules. */
  create: PartyRule<S, Identity & Plan>;
  plan: Plan;
  /** Stays in sight: what is left to spend. */
  budget?: ComponentChildren;
  children: ComponentChildren;
}

export function NewHeroScreen<S extends Shapes, Plan>(props: Props<S, Plan>) {
  const { rules } = props;
  const [name, setName] = useState('');
  const [picture, setPicture] = useState('swordman');
  const [role, setRole] = useState<Role>('hero');
  // A double tap makes one hero.
  const busy = useRef(false);
  const taken = partyOf(rules).characters.map((each) => each.name);
  const usual = NAMES.find((each) => !taken.includes(each)) ?? 'Stranger';

  async function create() {
    if (busy.current) return;
    busy.current = true;
    const action = { ...props.plan, name: name.trim() || usual, picture, role };
    const done = await actInParty<S, Identity & Plan>(rules, props.create, action, {
      stage: 'party',
    });
    const made = done && partyOf(rules).characters.at(-1);
    busy.current = !!made;
    if (made) redirectTo('party', 'hero', made.id);
  }

  return (
    <Screen
      action={{ label: 'Create hero', run: create }}
      top={<PartyBar>{props.budget}</PartyBar>}
    >
      <div class="panel stack">
        <TextField
          label="Name"
          placeholder={usual}
          maxLength={60}
          value={name}
          onChange={setName}
        />
        <PicturePicker value={picture} onChange={setPicture} />
        <Choice label="Role" options={PARTY_ROLES} value={role} onChange={setRole} />
      </div>
      {props.children}
    </Screen>
  );
}

/** "3 points left", or how far over. */
export function Budget({ left, unit }: { left: number; unit: string }) {
  return (
    <b class={left < 0 ? 'bad' : 'mixed'} role="status">
      {left < 0 ? `${-left} ${unit} over` : `${left} ${unit} left`}
    </b>
  );
}
