/** As much of a text as fits, without the half of an emoji that `slice` could leave at its end. */
export const startOf = (text: string, most: number): string =>
  text.slice(0, most).replace(/[\ud800-\udbff]$/, '');

/** The text, or as much as fits with an ellipsis. */
export const shortened = (text: string, most: number): string =>
  text.length > most ? `${startOf(text, most - 1)}…` : text;
