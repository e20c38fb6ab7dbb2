import { readEvents } from '../../web/widget/server.js';

/** Opens a stream and gathers its events, read by the widget's own parser. */
export async function listen(url, init) {
  const controller = new AbortController();
  const response = await fetch(url, { ...init, signal: controller.signal });
  const stream = { response, events: [], lastId: undefined, ended: undefined, close: () => controller.abort() };
  stream.ended = readEvents(response, (event, id) => {
    stream.events.push(event);
    stream.lastId = id;
  }).catch((error) => {
    if (!controller.signal.aborted) throw error;
  });
  return stream;
}
