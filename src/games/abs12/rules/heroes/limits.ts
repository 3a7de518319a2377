export const MOST_FREE_POINTS = 99;

/** Short enough that a species' name fits in front of it. */
export const DESCRIPTION_NAME_LENGTH = 40;
