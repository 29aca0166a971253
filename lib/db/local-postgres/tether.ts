/**
 * Arguments for /bin/sh that run `command` and, once its standard input closes, the shell line `end`. A pipe closes
 * even when its other end is killed outright, so the command never outlives its parent. `$$` is the command's id.
 */
export function tethered(command: string[], end: string): string[] {
  return ["-c", `exec 4<&0; (read -r _ <&4; ${end}) >/dev/null 2>&1 & exec "$@" 4<&- </dev/null`, "sh", ...command];
}
