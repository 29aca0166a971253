import { once } from "node:events";
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";

export const SOCKET_PORT = 5432;
export const SOCKET_NAME = `.s.PGSQL.${SOCKET_PORT}`;

/** The limit on macOS. Linux allows four bytes more. */
const MAX_SOCKET_PATH_BYTES = 103;

export interface SocketFolder {
  path: string;
  release(): Promise<void>;
}

/** A path to the cluster's folder that is short enough to connect through: the folder itself, or a link to it. */
export async function socketFolder(folder: string): Promise<SocketFolder> {
  if (Buffer.byteLength(join(folder, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES) {
    return { path: folder, release: () => Promise.resolve() };
  }
  // TMPDIR can be too long as well.
  const parent = await mkdtemp("/tmp/walkon-socket-");
  const path = join(parent, "postgres");
  await symlink(folder, path);
  return { path, release: () => rm(parent, { recursive: true, force: true }) };
}

export async function isListening({ path }: SocketFolder): Promise<boolean> {
  const socket = connect(join(path, SOCKET_NAME));
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
