import { Chart } from '../kit/chart';
import { Sheet } from '../kit/sheet';

export default function DrawHelp() {
  return (
    <Sheet title="Dice from cards">
      <p>
        With no kings, a deck is four d12s’ worth of faces: A is 1, J is 11 and Q is 12. Every other
        die can be read from the same cards, here or with a real deck. Cards passed over are dimmed.
      </p>
      <Chart
        caption="Reading a card"
        badge="House"
        rows={[
          [
            'd2, d3, d4, d6',
            'Cut the twelve ranks into equal runs. On a d6, A–2 is 1 and J–Q is 6.',
          ],
          ['d5, d7–d11', 'Take the rank. Draw again if it is too high.'],
          ['d20', 'Black A–10 is 1–10 and red is 11–20. Draw again on a J or Q.'],
          ['d100', 'A d10 for each digit, highest first. 10 is 0, and 00 is 100.'],
        ]}
      />
      <Chart
        caption="Dice to type"
        rows={[
          ['3d6+2', 'Add, subtract, multiply and divide, with brackets. Division rounds up.'],
          ['4d6kh3', 'Keep the highest three; kl keeps the lowest.'],
          ['d%, d66', 'A d100; two d6 as tens and units.'],
        ]}
      />
      <small>
        Cards don’t go back between digits, so doubles on a d100 come 1 time in 13 rather than 1 in
        10. The source sheet can leave everything but the d12 to virtual dice.
      </small>
    </Sheet>
  );
}
