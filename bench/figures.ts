export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

export function table(head: string[], rows: (string | number)[][]): string {
  const cell = (value: string | number): string =>
    typeof value === "number" ? Math.round(value).toLocaleString("en") : value;
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}
