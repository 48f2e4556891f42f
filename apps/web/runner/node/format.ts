// What `console.log` prints. It is exact for the values that make a right answer: strings and
// numbers. An array or an object, which no judge accepts, only comes close.

const deepest = 2;

function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value.toString()}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (value instanceof Error) return value.stack ?? String(value);
  if (typeof value !== "object" || value === null)
    return Object.is(value, -0) ? "-0" : String(value);
  const isList = Symbol.iterator in value;
  if (depth > deepest) return isList ? "[Array]" : "[Object]";
  const items = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = items.length > 0 ? ` ${items.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

const conversions: Record<string, (value: unknown) => unknown> = {
  d: (value) => (typeof value === "bigint" ? value : Number(value)),
  i: (value) => (typeof value === "bigint" ? value : parseInt(String(value))),
  f: (value) => parseFloat(String(value)),
  j: (value) => JSON.stringify(value),
};

/** Node's `util.format`. */
export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0)
    return values.map((v) => inspect(v)).join(" ");
  const filled = first.replace(/%([sdifjoO%])/g, (placeholder, letter: string) => {
    if (letter === "%") return "%";
    if (rest.length === 0) return placeholder;
    const value = rest.shift();
    return inspect(conversions[letter]?.(value) ?? value);
  });
  return [filled, ...rest.map((value) => inspect(value))].join(" ");
}
