import type { Game } from '../../engine/party/game';
import type { Character, Shapes } from '../../engine/party/party';
import { printSheet } from './print-sheet';
import type { SheetContent } from './printed-sheet';

export function printHero<S extends Shapes>(
  rules: Game<S>,
  character: Character<S>,
  content: SheetContent,
): Promise<void> {
  const { name, picture, conditions, notes } = character;
  const gauges = rules.gauges(character);
  return printSheet({ ...content, name, picture, gauges, conditions, notes });
}
