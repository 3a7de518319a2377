import { within } from '../solo/limits';
import type { PartyPlay, PartyRule } from './game';
import { characterIn, type Character, type Shapes } from './party';
import { editSheet } from './sheets';

/** Of a weapon, a skill or a spell. */
export const MOST_LABEL_LENGTH = 40;

/** Trims what was typed, and refuses too much of it. `what` begins the refusal: "A skill’s name". */
export const fitted = (text: string, what: string, most = MOST_LABEL_LENGTH): string =>
  within(most, what, text);

/** What a game asks of a sheet that was filled in by hand. */
export interface SheetForm<S extends Shapes> {
  /** The sheet to keep, with whatever was typed in its "add one" row. Refuses one that can't be. */
  complete(sheet: S['sheet'], typed: string): S['sheet'];
  /** What follows from a character's new numbers, such as a level. */
  afterEdit?(play: PartyPlay<S>, character: Character<S>): void;
}

export interface SheetEdit<S extends Shapes> {
  id: string;
  changes: Partial<S['sheet']>;
  typed: string;
}

export function saveSheet<S extends Shapes>(form: SheetForm<S>): PartyRule<S, SheetEdit<S>> {
  return (play, { id, changes, typed }) => {
    const character = characterIn(play.party, id);
    const sheet = form.complete(Object.assign({}, character.sheet, changes), typed);
    editSheet(play, { id, changes: sheet as Partial<S['sheet']> });
    form.afterEdit?.(play, character);
  };
}
