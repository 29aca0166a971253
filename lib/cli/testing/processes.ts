import { execaSync } from "execa";

interface Process {
  pid: number;
  parent: number;
  command: string;
}

function liveProcesses(): Process[] {
  const rows = execaSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { lines: true }).stdout;
  return rows.flatMap((row) => {
    const [pid, parent, state, ...command] = row.trim().split(/\s+/);
    return state?.startsWith("Z") ? [] : [{ pid: Number(pid), parent: Number(parent), command: command.join(" ") }];
  });
}

export function descendantsOf(ancestor: number | undefined, all = liveProcesses()): Process[] {
  return all.filter(({ parent }) => parent === ancestor).flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function stillRunning(processes: Process[]): Process[] {
  return liveProcesses().filter((live) => processes.some(({ pid }) => pid === live.pid));
}
