import { Sheet } from '../components/sheet';
import { ExportButtons } from '../export/export-buttons';

export default function ExportSheet() {
  return (
    <Sheet title="Export the story">
      <ExportButtons />
    </Sheet>
  );
}
