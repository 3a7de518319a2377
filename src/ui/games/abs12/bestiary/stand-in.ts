import { loneHero } from '../../../../rules/abs12/forecast';
import type { StandIn } from '../../../forecast/our-side';

export const STAND_IN: StandIn = { name: 'an EL 1 fighter', party: loneHero('fighter', 1) };
