// @ts-check

import { Problem } from "./problem.js";

const TOLERANCE_SECONDS = 300;
const HMAC = { name: "HMAC", hash: "SHA-256" };

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {string} detail */
const refusal = (detail) => new Problem({ code: "invalid_signature", detail });

/**
 * The message, if it is signed with this secret, as Standard Webhooks are, and is recent.
 * @param {string} secret
 * @param {string | Uint8Array} body Exactly as it came.
 * @param {Headers | Record<string, string | string[] | undefined>} headers
 * @param {number} [now] In milliseconds since 1970.
 * @returns {Promise<import("../types/routes.js").Schemas["WebhookPayload"]>}
 */
export async function verifyWebhook(secret, body, headers, now = Date.now()) {
  const given = new Headers(/** @type {HeadersInit} */ (headers));
  const [id, timestamp, signatures] = ["id", "timestamp", "signature"].map((name) =>
    given.get(`webhook-${name}`),
  );
  if (!id || !timestamp || !signatures) throw refusal("A webhook- header is missing.");
  if (!(Math.abs(now / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS))
    throw refusal("The message's time is more than 5 minutes from ours.");

  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const signed = new TextEncoder().encode(`${id}.${timestamp}.${text}`);
  const keyBytes = bytesOf(secret.replace(/^whsec_/, ""));
  const key = await crypto.subtle.importKey("raw", keyBytes, HMAC, false, ["verify"]);
  for (const [, signature] of signatures.matchAll(/(?:^| )v1,([A-Za-z0-9+/]{43}=)(?= |$)/g))
    if (await crypto.subtle.verify(HMAC, key, bytesOf(signature), signed)) return JSON.parse(text);
  throw refusal("The signature is not this secret's.");
}
