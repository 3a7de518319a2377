import { ValueNeeded, type Hand } from './by-hand';
import { isRed, valueOf } from './card';
import { dealFrom, freshDeck, reshuffleDue, type ShuffleReason } from './deck';
import type { Draw, Drawn } from './draw';
import { generatorFrom } from './generator';
import { composeDie, readAs } from './other-dice';
import { readCell, valueAt, type Cell } from './printed-table';
import type { DrawOptions, Sources } from './sources';

/** Runs the current source for one action, and keeps a record of it. */
export interface Dealer {
  draw: Draw;
  drawn: readonly Drawn[];
  shuffles: readonly ShuffleReason[];
  /** All 48 will be shuffled when the action ends. */
  shuffleAfter(reason: ShuffleReason): void;
  moveCursor(move: (cursor: Cell | null) => Cell): Cell;
  /** Ends the action: applies the reshuffle policy, and says where the sources now stand. */
  finish(): Sources;
}

export function openDealer(sources: Sources, options: DrawOptions, hand?: Hand): Dealer {
  const generator = generatorFrom(sources.seed);
  const drawn: Drawn[] = [];
  const shuffles: ShuffleReason[] = [];
  const cards = dealFrom(sources.deck, generator, () => shuffles.push('ranOut'));
  /** Where each roll's draws begin in the record. */
  const rollStarts: number[] = [];
  let table = sources.table;
  let lookingUp = 0;
  let dueShuffle: ShuffleReason | undefined;

  function dim(from: number, to?: number) {
    for (const draw of drawn.slice(from, to)) draw.unused = true;
  }

  function nextFace(blind: boolean): Pick<Drawn, 'value' | 'card' | 'cell'> {
    if (options.source === 'deck') {
      const card = cards.next();
      return { value: valueOf(card), card };
    }
    const place = readCell(table, blind ? 'blind' : options.reading, generator);
    table = place;
    return { value: valueAt(place.lastRead), cell: place.lastRead };
  }

  function rollFromFaces(sides: number, purpose: string): number {
    const start = drawn.length;
    return composeDie(sides, {
      hasColours: options.source === 'deck',
      startOver: () => dim(start),
      roll(small) {
        for (;;) {
          const face = nextFace(lookingUp > 0 || sides > 12);
          const value = readAs(small, face.value, face.card && isRed(face.card));
          drawn.push({ ...face, sides: small, purpose, ...(value ? { value } : { unused: true }) });
          if (value) return value;
        }
      },
    });
  }

  function rollDie(sides: number, purpose: string): number {
    let value: number | undefined;
    if (options.source === 'hand') {
      value = hand?.values[drawn.length];
      const fits = value !== undefined && Number.isInteger(value) && value >= 1 && value <= sides;
      if (!fits && (value !== undefined || !hand?.finish)) {
        throw new ValueNeeded(sides, purpose, drawn);
      }
    }
    value ??= generator.roll(sides);
    drawn.push({ value, sides, purpose });
    return value;
  }

  return {
    drawn,
    shuffles,
    draw: {
      roll(sides, purpose) {
        rollStarts.push(drawn.length);
        if (sides === 1) return 1;
        const fromCards = options.source === 'deck' && (sides === 12 || !options.onlyD12);
        return (fromCards || options.source === 'table' ? rollFromFaces : rollDie)(sides, purpose);
      },
      lookUp(read) {
        lookingUp++;
        const found = read();
        lookingUp--;
        return found;
      },
      setAside(rollsBack) {
        const index = rollStarts.length - rollsBack;
        dim(rollStarts[index] ?? drawn.length, rollStarts[index + 1]);
      },
    },
    shuffleAfter(reason) {
      dueShuffle = reason;
    },
    moveCursor(move) {
      const cursor = move(table.cursor);
      table = { ...table, cursor };
      return cursor;
    },
    finish() {
      let deck = cards.gather();
      const dealt = drawn.flatMap((draw) => draw.card ?? []);
      const reason = dueShuffle ?? reshuffleDue(deck, dealt, options.reshuffle, options.cutAt);
      if (reason) {
        deck = freshDeck(generator);
        shuffles.push(reason);
      }
      return { seed: generator.save(), deck, table };
    },
  };
}
