import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { UserError, messageOf } from './user-error.ts';

/** Gives the server's address. It never moves to another port: browsers and kiosks keep this one. */
export async function listenOn(
  server: Server,
  host: string,
  port: number,
  aboutPorts = '',
): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or choose another with --port${aboutPorts}.`,
      EACCES: `This user may not open port ${port}. Choose one above 1023 with --port.`,
    };
    throw new UserError(
      causes[(error as NodeJS.ErrnoException).code ?? ''] ??
        `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Check --host and --port.`,
    );
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
