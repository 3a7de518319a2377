import type { NewTable } from '../../../tables/import/found';
import { isCardTable } from '../../../tables/table';
import { CardRows } from './card-rows';
import { DieRows } from './die-rows';
import './editor.css';
import type { RowsProps } from './row-parts';

/** A table's problems and its rows, each a tap away from being fixed. */
export function RowsEditor({ table, ...rest }: RowsProps<NewTable>) {
  return isCardTable(table) ? (
    <CardRows table={table} {...rest} />
  ) : (
    <DieRows table={table} {...rest} />
  );
}
