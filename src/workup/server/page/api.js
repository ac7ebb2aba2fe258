import { store, stored } from "./storage.js";

const TOKEN = "workup.token";
let token = stored(TOKEN);
let patience = 30;

/** The server would not take the request, and says why. */
export class Refused extends Error {}
export class Locked extends Error {}
/** No answer came, so the same request may work later. */
export class Unreachable extends Error {}

export async function call(route, body) {
  let response, reply;
  try {
    response = await fetch(`v1/${route}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(1000 * patience),
    });
    reply = await response.json();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return reply;
  if (response.status === 401) throw new Locked(token ? "That token was not accepted." : "");
  if (response.status === 429 || !reply.errors) throw new Unreachable();
  throw new Refused(reply.errors.map((error) => error.message).join(" "));
}

/** The reply as `[reply]`, or `[null, why]` if it was refused. */
export async function attempt(request) {
  try {
    return [await request];
  } catch (error) {
    if (error instanceof Refused) return [null, error.message];
    throw error;
  }
}

export async function describe() {
  const kb = await call("kb");
  patience = 2 * kb.limits.seconds + 10; // a request may wait for its turn as long as it may run
  return kb;
}

export function useToken(typed) {
  token = typed;
  store(TOKEN, typed);
}
