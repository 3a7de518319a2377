import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CUT_METHODS, CUT_STATICS, withoutIdleParts } from '../../scripts/build/trim-libraries';

test('the build stops if Dexie changes where it is cut', () => {
  const dexie = readFileSync('node_modules/dexie/dist/modern/dexie.mjs', 'utf8');
  const cut = withoutIdleParts(dexie);
  expect(cut).toContain('this.use(observabilityMiddleware)');
  expect(() => withoutIdleParts(cut)).toThrow('Dexie no longer has');
});

test('the app leans on nothing that is cut from Dexie', () => {
  expect(readFileSync('src/storage/database.ts', 'utf8')).toContain("cache: 'disabled'");
  const cut = new RegExp(
    [
      String.raw`\.(${CUT_METHODS.join('|')})\(`,
      String.raw`Dexie\.(${CUT_STATICS.join('|')})\b`,
      String.raw`\.hook(\(|\.(creat|read|updat|delet)ing)`,
      String.raw`\.(where|get)\(\{`,
      String.raw`import \{[^}]*\b(add|remove|replacePrefix)\b[^}]*\} from 'dexie'`,
    ].join('|'),
  );
  const leaning = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .filter((file) => cut.test(readFileSync(`src/${file}`, 'utf8')));
  expect(leaning).toEqual([]);
});
