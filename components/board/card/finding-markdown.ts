import type { FindingView } from "@/lib/domain/views/finding";
import { markdownBlock, markdownSpan } from "@/lib/text/markdown";
import { boardHref } from "../board-address";
import { commitRange } from "../wording";

/** The end of a long path is enough to find the way. */
const MOST_STEPS = 20;

function bullet(label: string, text: string): string[] {
  return text ? [`- **${label}:** ${markdownSpan(text)}`] : [];
}

function passage(label: string, text: string | undefined): string[] {
  return text ? [`**${label}**`, markdownBlock(text)] : [];
}

/** For a ticket or a pull request. Only Walkon's own words and its link are outside code. */
export function findingMarkdown(
  { evidence: { sighting, path, steps }, ...finding }: FindingView,
  origin: string,
): string {
  const facts = [
    `- **Severity:** ${finding.severity} (${finding.kind}, ${finding.status}, ${finding.trend})`,
    `- **Sightings:** ${finding.sightingCount}`,
    ...bullet("Seen by", finding.personas.join(", ")),
    ...bullet("Commits", commitRange(finding.firstCommit, finding.lastCommit)),
    ...bullet("Target", finding.target),
    ...bullet("Route", finding.route),
    ...bullet("Locus", finding.locus),
  ];
  const problems = new Set(steps.flatMap((step) => step.problems.map(({ text }) => text)));
  return [
    `### ${markdownSpan(finding.title)}`,
    facts.join("\n"),
    ...passage("Expected", sighting.expected),
    ...passage("Actual", sighting.actual),
    ...passage("On the page", steps.find(({ extract }) => extract)?.extract?.match),
    ...passage("Console and network errors", [...problems].join("\n")),
    "**Steps**",
    path
      .slice(-MOST_STEPS)
      .map(({ n, action }) => `${n}. ${markdownSpan(action)}`)
      .join("\n"),
    `[Open in Walkon](${origin}${boardHref({ status: finding.status, finding: finding.id })})`,
  ].join("\n\n");
}
