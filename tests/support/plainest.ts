/** The plainest value that a valibot schema describes: no items, no options, numbers nearest 0. */
export function plainest(schema: any): any {
  const limit = (type: string) => schema.pipe?.find((step: any) => step.type === type)?.requirement;
  switch (schema.type) {
    case 'object':
    case 'strict_object':
    case 'loose_object':
      return Object.fromEntries(
        Object.entries(schema.entries)
          .map(([key, each]) => [key, plainest(each)])
          .filter(([, value]) => value !== undefined),
      );
    case 'number':
      return Math.min(Math.max(0, limit('min_value') ?? 0), limit('max_value') ?? Infinity);
    case 'string':
      return 'x';
    case 'boolean':
      return false;
    case 'array':
      return Array.from({ length: limit('min_length') ?? 0 }, () => plainest(schema.item));
    case 'record':
      return {};
    case 'tuple':
      return schema.items.map(plainest);
    case 'literal':
      return schema.literal;
    case 'picklist':
      return schema.options[0];
    case 'union':
    case 'variant':
      return plainest(schema.options[0]);
    case 'null':
    case 'nullable':
      return null;
    case 'optional':
    case 'exact_optional':
    case 'nullish':
      return schema.default === undefined ? undefined : plainest(schema.wrapped);
    default:
      throw new Error(`No plainest value is known for a schema of type ${schema.type}`);
  }
}
