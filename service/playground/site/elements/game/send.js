// One try of one request, to a service or to the client that stands in for it.

/** @import { Client, Exchange, Fields, Solution } from "../types.js" */
import { ServiceError } from "./errors.js";
import { serverEvents } from "./events.js";

/**
 * @typedef {object} Connection
 * @property {string} service Its address, ending in a slash. It may be relative to the page.
 * @property {string} apiKey
 * @property {Client | Promise<Client> | undefined} client
 */

/**
 * @typedef {object} Call
 * @property {string} route
 * @property {Fields} [query]
 * @property {object} [body] Given for a POST.
 * @property {boolean} [insist] The game cannot go on without the answer, so even a refusal waits to be tried again.
 * @property {boolean} [aside] The call only serves another.
 * @property {number} [expectedMs] How long the service may fairly take.
 * @property {(solution: Solution) => void} [progress] Given for a stream.
 */

/**
 * @param {Connection} connection
 * @param {Call} call
 * @param {AbortSignal} signal
 * @param {(exchange: Exchange) => void} observe Told each answer, and each event of a stream.
 * @returns {Promise<any>}
 */
export async function send({ service, apiKey, ...connection }, call, signal, observe) {
  const client = await connection.client;
  if (client && typeof client !== "function") return askClient(client, call, signal);

  const { route, query = {}, aside = false, progress } = call;
  const url = new URL(`${client ? "/" : service}v1/${route}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  const body = call.body && JSON.stringify(call.body);
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (apiKey) headers.set("Authorization", `Bearer ${apiKey}`);
  const request = new Request(url, { method: body ? "POST" : "GET", body, headers, signal, cache: "no-store" });
  const response = await (client ?? fetch)(request);

  /** @param {string} text */
  const read = (text) => {
    const answer = JSON.parse(text);
    observe({ route, url, body, aside, keyed: Boolean(apiKey) || response.status === 401, response, answer });
    return answer;
  };
  if (!response.ok) {
    // Anything but a problem document comes from a proxy that could not reach the service.
    const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json");
    throw new ServiceError(ours ? read(await response.text()) : undefined, response.headers.get("Retry-After"));
  }
  if (!progress || !response.body) return read(await response.text());

  for await (const { event, data } of serverEvents(response.body)) {
    signal.throwIfAborted();
    if (event === "result") return read(data);
    if (event === "error") throw new ServiceError(read(data));
    progress(read(data));
  }
  throw new ServiceError();
}

/**
 * The TypeScript client has a method for each route, and throws the service's problem in an error of its own.
 * @param {object} client
 * @param {Call} call
 * @param {AbortSignal} signal
 */
async function askClient(client, { route, body }, signal) {
  try {
    return await Reflect.apply(Reflect.get(client, route), client, body ? [body, { signal }] : [{ signal }]);
  } catch (error) {
    const { problem, retryAfter } = Object(error);
    throw new ServiceError(problem, retryAfter);
  }
}
