import { scan } from "@/lib/text/scan/scan";

const WITHHELD = "(withheld)";
const CONTROL_LINE = /^(\S+) ".*?" (@e\d+)/;

/** Judged as strictly as hidden text, since the provider has already objected to something. */
function isFlagged(text: string): boolean {
  return scan(text, { rendered: false }).length > 0;
}

function withhold(line: string): string {
  const control = CONTROL_LINE.exec(line);
  return control ? `${control[1]} "${WITHHELD}" ${control[2]}` : WITHHELD;
}

/** Page text with what the scan flags taken out. Controls keep their refs. */
export function withoutFlagged(text: string): string {
  const lines = text.split("\n").map((line) => (isFlagged(line) ? withhold(line) : line));
  if (!isFlagged(lines.join("\n"))) return lines.join("\n");
  // An order that is spread over several lines.
  return lines
    .map((line, at) =>
      [-2, -1, 0].some((from) => isFlagged(lines.slice(Math.max(0, at + from), at + from + 3).join("\n")))
        ? withhold(line)
        : line,
    )
    .join("\n");
}
