// The game's requests, for base/runtime/src/platform/network/web.rs. Only a game that can send one is packed with this.
/* global imports */

/** In place of a status. */
const [UNREACHABLE, TIMED_OUT, TOO_LARGE] = [1, 2, 3];

/** @typedef {{status: number, body: Uint8Array}} Answer */
/**
 * Those that the game may still ask about.
 * @type {Map<number, {stopper: AbortController, answer?: Answer}>}
 */
const requests = new Map();
let lastRequest = 0;

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} mostBytes
 * @returns {Promise<Answer>}
 */
async function fetchAnswer(url, options, mostBytes) {
  // A desktop has no cookies and no page, so here they are left out too.
  const response = await fetch(url, { ...options, credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" });
  const reader = response.body?.getReader();
  const pieces = [];
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read();
    if (done) break;
    size += value.length;
    if (size > mostBytes) return { status: TOO_LARGE, body: new Uint8Array() };
    pieces.push(value);
  }
  return { status: response.status, body: new Uint8Array(await new Blob(pieces).arrayBuffer()) };
}

Object.assign(imports, {
  page_send_request(method, url, headers, body, seconds, mostBytes) {
    const request = { stopper: new AbortController() };
    const { signal } = request.stopper;
    const bytes = new Uint8Array(consume_js_object(body));
    const options = {
      method: consume_js_object(method),
      headers: [...consume_js_object(headers).matchAll(/(.*)\n(.*)\n/g)].map((lines) => lines.slice(1)),
      body: bytes.length ? bytes : undefined,
      signal,
    };
    const timer = setTimeout(() => request.stopper.abort(), seconds * 1000);
    fetchAnswer(consume_js_object(url), options, mostBytes)
      .catch((error) => ({ status: signal.aborted ? TIMED_OUT : UNREACHABLE, body: new TextEncoder().encode(String(error)) }))
      .then((answer) => (request.answer = answer))
      .finally(() => clearTimeout(timer));
    requests.set(++lastRequest, request);
    return lastRequest;
  },
  page_request_status(request) {
    return requests.get(request).answer?.status ?? 0;
  },
  page_request_body(request) {
    return js_object(requests.get(request).answer.body);
  },
  page_forget_request(request) {
    requests.get(request).stopper.abort();
    requests.delete(request);
  },
});
