import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** A chat's incoming webhook, on loopback. It keeps only what it answers with 200. */
export async function startReceiver() {
  const receiver = { address: '', status: 200, tries: 0, bodies: [], stop: undefined };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const isJson = request.headers['content-type'] === 'application/json';
    const status = isJson && request.method === 'POST' ? receiver.status : 400;
    if (status === 200) receiver.bodies.push(body);
    receiver.tries++;
    response.writeHead(status, { Location: '/elsewhere' }).end('ok');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  receiver.address = `http://127.0.0.1:${server.address().port}/hooks/a-secret`;
  receiver.stop = () => (server.closeAllConnections(), server.close());
  return receiver;
}
