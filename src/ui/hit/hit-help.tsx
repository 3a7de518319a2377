import { BODY_CHARTS, type Body } from '../../engine/solo/bodies';
import { loadChart } from '../../storage/charts';
import { RollChart } from '../kit/chart';
import { Sheet } from '../kit/sheet';
import { useLive } from '../state/live';

export function HitHelp({ body }: { body: Body }) {
  const chart = useLive(() => loadChart(BODY_CHARTS[body]), [body]);
  return (
    <Sheet title="Hit location">
      <p>
        One draw picks the part. A part marked * comes in pairs, so a second picks the side: odd is
        the figure’s own left, even its right. If you want a facing, one more gives it: odd is the
        front, even the back.
      </p>
      <p>
        Use it for a wound, a scar, or where the key is hidden. By our ruling it changes no numbers.
      </p>
      {chart && <RollChart table={chart} />}
    </Sheet>
  );
}
