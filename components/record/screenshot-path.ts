export function screenshotPath(runId: string, n: number): string {
  return `/api/v1/runs/${runId}/steps/${n}/screenshot`;
}
