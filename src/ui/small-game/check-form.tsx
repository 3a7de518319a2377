import type { ComponentType } from 'preact';
import type { Character, Shapes } from '../../engine/party/party';
import { useCampaignDraft, type Draft } from '../state/drafts';
import type { CharacterOf, SmallGame } from './small-game';

export type CheckProps<S extends Shapes, Form> = CharacterOf<S> &
  Pick<Draft<Form>, 'value' | 'field'>;

/** Makes a game's `useCheck`. Its options stay as they were set, from one check to the next. */
export function checkForm<S extends Shapes, Form extends object>(
  blank: Form,
  Options: ComponentType<CheckProps<S, Form>>,
  moveOf: (actor: Character<S>, form: Form, settling: boolean) => S['move'],
): SmallGame<S>['useCheck'] {
  return function useCheck(actor, settling) {
    const { value, field } = useCampaignDraft('check', blank);
    return (
      actor && {
        options: <Options character={actor} value={value} field={field} />,
        move: moveOf(actor, value, settling),
      }
    );
  };
}
