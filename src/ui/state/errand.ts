import { remembered } from '../kit/remembered';

/** The campaign whose map a square's offer has led away from. The header then shows the way back. */
export const awayFromMap = remembered('explore.away', '');
