import { ExportButtons } from '../export/export-buttons';
import { Sheet } from '../kit/sheet';

export default function ExportSheet() {
  return (
    <Sheet title="Export the story">
      <ExportButtons />
    </Sheet>
  );
}
