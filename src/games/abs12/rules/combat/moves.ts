import type { InferOutput } from 'valibot';
import type { Favor } from '../../../../draw/favor';
import type { Body } from '../../../../engine/solo/bodies';
import type { SituationCharts } from '../../../../engine/solo/situation-charts';
import type { RollTable } from '../../../../tables/table';
import type { stanceSchema } from '../../schema';
import type { CheckMove } from '../checks/check-move';
import type { CastMove } from '../powers/power';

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

export type Stance = InferOutput<typeof stanceSchema>;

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
