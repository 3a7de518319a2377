import type { Game, Gauge } from '../../engine/party/game';
import type { Character, Shapes } from '../../engine/party/party';
import { Picture } from '../kit/pictures/picture';
import { Paper, Part } from './paper';
import { print } from './print';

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

const PICTURE_CREDIT = 'Picture from game-icons.net, by Lorc, Delapouite and others, CC BY 3.0.';

/** Past this many, a number is easier to keep than boxes. */
const MOST_BOXES = 100;
const MOST_LINES = 10;
const FEWEST_LINES = 3;

function Boxes({ gauge: { name, value, max } }: { gauge: Gauge }) {
  return (
    <div class="paper-gauge">
      <b>
        {name} {value}/{max}
      </b>
      {max > MOST_BOXES ? (
        <div class="paper-line" />
      ) : (
        <div>
          {Array.from({ length: max }, (_, at) => (
            <span key={at} class="paper-box">
              {at >= value && '×'}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

function List({ list: { title, entries } }: { list: PrintedList }) {
  if (entries.length === 0) return null;
  return (
    <Part title={title}>
      <div data-columns={entries.length > 3 ? 2 : 1}>
        {entries.map(({ name, detail }, at) => (
          <p key={at}>
            <b>{name}</b> {detail}
          </p>
        ))}
      </div>
    </Part>
  );
}

/** The lines for notes give way to a full sheet, to keep it to one page. */
function blankLines({ lists, notes }: PrintedSheet): number {
  const entries = lists.flatMap((list) => list.entries).length;
  const taken = entries / 2 + notes.length / 120 + notes.split('\n').length - 1;
  return Math.max(FEWEST_LINES, MOST_LINES - Math.floor(taken));
}

function SheetPaper({ sheet }: { sheet: PrintedSheet }) {
  const { name, subtitle, mark, picture, numbers, gauges, lists, conditions, notes } = sheet;
  return (
    <Paper
      title={name}
      subtitle={subtitle}
      mark={mark}
      picture={<Picture id={picture} />}
      credit={`${sheet.credit} ${PICTURE_CREDIT}`}
    >
      <div class="paper-numbers">
        {numbers.map(({ label, value }) => (
          <p key={label}>
            <b>{value}</b> {label}
          </p>
        ))}
      </div>
      {gauges.map((gauge) => (
        <Boxes key={gauge.name} gauge={gauge} />
      ))}
      {lists.map((list) => (
        <List key={list.title} list={list} />
      ))}
      <Part title="Conditions">
        <p class="paper-line">{conditions.join(', ')}</p>
      </Part>
      <Part title="Notes">
        {notes && <p>{notes}</p>}
        {Array.from({ length: blankLines(sheet) }, (_, at) => (
          <div key={at} class="paper-line" />
        ))}
      </Part>
    </Paper>
  );
}

export const printSheet = (sheet: PrintedSheet): Promise<void> =>
  print(sheet.name, <SheetPaper sheet={sheet} />);

export function printHero<S extends Shapes>(
  rules: Game<S>,
  character: Character<S>,
  content: SheetContent,
): Promise<void> {
  const { name, picture, conditions, notes } = character;
  const gauges = rules.gauges(character);
  return printSheet({ ...content, name, picture, gauges, conditions, notes });
}
