import { parseTables } from '../../ui/tables/import/parse-work';

addEventListener('message', parseTables);
