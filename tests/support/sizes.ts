/** `npm run test:soak` runs the same tests as `npm test`, at their full sizes. */
export const SOAK = process.env.KINGLESS_SOAK === '1';

export const sized = <T>(small: T, full: T): T => (SOAK ? full : small);
