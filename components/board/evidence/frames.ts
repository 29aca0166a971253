import type { Evidence, PathStep } from "@/lib/domain/views/finding";

/** An explorer's path can be hundreds of steps long, and each frame is a request. */
const MOST_FRAMES = 6;

/** The cited step that says most: it has the control, or else the quote, or else an error. */
export function tellingStep({ sighting, steps }: Evidence): number | undefined {
  const step =
    steps.find(({ n }) => n === sighting.highlight?.step) ??
    steps.find(({ extract }) => extract) ??
    steps.find(({ problems }) => problems.length > 0) ??
    steps.at(-1);
  return step?.n;
}

/** The stretch of the path that the filmstrip shows: mostly what led to step `n`. */
export function framesAround(path: PathStep[], n: number | undefined): PathStep[] {
  const position = path.findIndex((step) => step.n === n);
  const end = Math.min(path.length, Math.max(MOST_FRAMES, position + 2));
  return path.slice(Math.max(0, end - MOST_FRAMES), end);
}
