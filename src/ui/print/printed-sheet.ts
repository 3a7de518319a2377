import type { Gauge } from '../../engine/party/game';

export interface PrintedList {
  title: string;
  /** A list without any is left out. */
  entries: { name: string; detail?: string }[];
}

/** The part of a printed sheet that only its game can fill in. */
export interface SheetContent {
  subtitle: string;
  numbers: { label: string; value: string | number }[];
  lists: PrintedList[];
  /** Whose game it is, as a sentence. */
  credit: string;
}

/** Anyone's sheet, in any game, as plain data. */
export interface PrintedSheet extends SheetContent {
  name: string;
  picture: string;
  /** "House stats", "Yours". */
  mark?: string;
  gauges: Gauge[];
  conditions: string[];
  notes: string;
}
