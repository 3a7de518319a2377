/** Where the oracle, its charts and the printed table come from, whichever game is played. */
export const ORIGIN = { title: 'A Basic System 12', name: 'ABS12', author: 'Ken Wickham' };
