import type { ComponentType } from 'preact';
import type { Foe } from '../../../rules/party/foe';
import type { Character, Shapes } from '../../../rules/party/party';
import type { HouseContent } from '../../app/house-content';
import type { GameView } from '../../party/game-view';
import type { PrintedList } from '../../print/printed-sheet';
import type { MainAction } from '../../shell/screen';

export interface Stat {
  label: string;
  value: number;
  /** What the number gives: "+1", "30 ft". */
  note?: string;
  /** Its stable `data-stat` name, if it has one. */
  stat?: 'el' | 'life' | 'defense' | 'speed' | 'actions' | 'pp';
}

export interface Editing<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export interface CharacterOf<S extends Shapes> {
  character: Character<S>;
}

/** What the shared screens work out for themselves. */
type Derived = 'HeroSheet' | 'FighterDetails' | 'Help' | 'describe' | 'printable' | 'content';

/** A game that needs no screens but these: the shared ones give it all three of its tabs. */
export interface SmallGame<S extends Shapes> extends Omit<GameView<S>, Derived> {
  /** Whose game it is, as a sentence. */
  credit: string;
  /** Its rules in brief. */
  Guide: ComponentType;
  foes: HouseContent<Foe<S['sheet']>>;
  /** Where the foe editor starts. */
  plainSheet: S['sheet'];
  /** Under a name. */
  summary(sheet: S['sheet']): string;
  stats(sheet: S['sheet']): Stat[];
  /** Gear, skills and spells, in words. */
  lists(sheet: S['sheet']): PrintedList[];
  /** Every number, free of any budget: the foe editor, and the way to overrule a sheet. */
  SheetFields: ComponentType<Editing<S['sheet']>>;
  /** What a hero's sheet can do besides showing itself. */
  HeroPanels: ComponentType<CharacterOf<S>>;
  heroAction?(character: Character<S>): MainAction;
  /** The Situation tab's options, and the move that they make. It may settle a condition. */
  CheckOptions: ComponentType<CharacterOf<S>>;
  check(actor: Character<S>, settling: boolean): S['move'];
  /** Above the Situation tab's stage: a turn timer, the phase of the story. */
  SituationBar?: ComponentType;
}

export interface GameProps<S extends Shapes> {
  game: SmallGame<S>;
}

/** The small games' moves read no charts. */
export type Chartless = Shapes & { content: null };
