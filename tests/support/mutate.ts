import fc from 'fast-check';

export const placesIn = (node: any): [any, string][] =>
  node instanceof Object
    ? Object.keys(node).flatMap((key) => [[node, key] as [any, string], ...placesIn(node[key])])
    : [];

export const ODD = [
  undefined,
  null,
  '',
  'note',
  'constructor',
  0,
  -1,
  0.5,
  1e300,
  true,
  [],
  {},
  [null],
];

/** The JSON text with one value dropped or replaced, or one stretch of it overwritten. */
export const mutationsOf = (text: string) =>
  fc.noBias(
    fc.oneof(
      {
        weight: 5,
        arbitrary: fc.tuple(fc.nat(), fc.constantFrom(...ODD)).map(([at, value]) => {
          const data = JSON.parse(text);
          const places = placesIn(data);
          const [parent, key] = places[at % places.length];
          parent[key] = value;
          return JSON.stringify(data);
        }),
      },
      fc
        .tuple(fc.nat(text.length), fc.nat(20), fc.string({ maxLength: 3 }))
        .map(([at, length, junk]) => text.slice(0, at) + junk + text.slice(at + length)),
    ),
  );
