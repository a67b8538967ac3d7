// Serves the build for one test. The browser's own offline switch is no proof that a service worker needs no network.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export interface Host {
  readonly address: string;
  reachable: boolean;
  close(): void;
}

export async function startHost(): Promise<Host> {
  const files = sirv(fileURLToPath(new URL('../../build', import.meta.url)), {
    setHeaders: (response) => response.setHeader('cache-control', 'no-store'),
  });
  const server = createServer((request, response) => (host.reachable ? files(request, response) : response.destroy()));
  await once(server.listen(0, 'localhost'), 'listening');
  const host: Host = {
    address: `http://localhost:${(server.address() as AddressInfo).port}`,
    reachable: true,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
