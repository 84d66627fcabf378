/** What console.log prints: exactly Node's for plain values, and roughly for the rest. */
export function format(...values: unknown[]): string {
  const [template, ...rest] = values;
  if (typeof template !== "string" || rest.length === 0) return values.map(show).join(" ");
  const filled = template.replace(/%[sdif]/g, (mark) => (rest.length > 0 ? show(rest.shift()) : mark));
  return [filled, ...rest.map(show)].join(" ");
}

function show(value: unknown): string {
  return typeof value === "string" ? value : inspect(value, 0);
}

function inspect(value: unknown, depth: number): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "[Object]";
  if (Symbol.iterator in value) {
    return `[ ${Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1)).join(", ")} ]`;
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  return `{ ${fields.join(", ")} }`;
}
