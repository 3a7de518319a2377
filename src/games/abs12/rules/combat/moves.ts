import type { Favor } from '../../../../draw/favor';
import type { Body } from '../../../../engine/solo/bodies';
import type { SituationCharts } from '../../../../engine/solo/situation-charts';
import type { RollTable } from '../../../../tables/table';
import type { CheckMove } from '../checks/check-move';
import type { CastMove } from '../powers/power';
import type { VerbId } from '../special-verbs';

export interface AttackMove {
  type: 'attack';
  actor: string;
  target?: string;
  /** An `Arm`'s key: "attack:Longsword" or "verb:poison". */
  arm: string;
  favor?: Favor;
  defenderFavor?: Favor;
}

/** Toward the target, or away from them. */
export interface StrideMove {
  type: 'close' | 'fall-back';
  actor: string;
  target?: string;
  run?: boolean;
}

export interface RescueMove {
  type: 'rescue';
  actor: string;
  target?: string;
}

/** Takes off, or lands. */
export interface FlyMove {
  type: 'fly';
  actor: string;
}

export type Abs12Move = AttackMove | StrideMove | RescueMove | FlyMove | CheckMove | CastMove;

export interface Abs12Content {
  /** Without them a check is told without its adjective, as in a forecast. */
  situation?: SituationCharts;
  /** Present when the player wants a location for each hit. */
  locations?: Record<Body, RollTable>;
}

export interface Stance {
  /** Drawn once a fight. */
  initiative: number | null;
  /** Loses the next turn. */
  fumbled: boolean;
  /** The covert rank that the next attack adds to its damage. */
  hidden: number;
  flying: boolean;
  /** Feet covered this turn. */
  moved: number;
  /** The actions that this turn began with. A run needs them all. */
  turnActions: number;
  /** Allies who are lending their rescue rank, until their own next turn. */
  rescuers: { id: string; rank: number }[];
  /** Verbs that the house tactics use only once. */
  tried: VerbId[];
}

export const newStance = (): Stance => ({
  initiative: null,
  fumbled: false,
  hidden: 0,
  flying: false,
  moved: 0,
  turnActions: 0,
  rescuers: [],
  tried: [],
});
