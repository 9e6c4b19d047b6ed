// @ts-check

import { Client } from "./client.js";
import { Problem } from "./problem.js";

/**
 * @typedef {{url: string, state: string, verifier: string}} Pending
 * @typedef {{access_token: string, refresh_token: string, expires_in: number, scope: string}} Tokens
 */

/** @param {Uint8Array} bytes */
const base64url = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const randomText = () => base64url(crypto.getRandomValues(new Uint8Array(32)));

/**
 * @param {string} error
 * @param {string | null} [description]
 */
const refusal = (error, description) =>
  new Problem({ code: "oauth_refused", title: error, detail: description || error });

/** A registered app, which logs users in by the authorisation code flow with PKCE. */
export class OAuthApp {
  #url;
  #app;

  /**
   * @param {string} url The site's address.
   * @param {{clientId: string, redirectUri: string, clientSecret?: string}} app
   */
  constructor(url, app) {
    this.#url = url.replace(/\/+$/, "");
    this.#app = app;
  }

  /**
   * Send the user to its `url`, and keep all of it for `finish`.
   * @param {("read" | "play" | "account")[]} [scopes]
   * @returns {Promise<Pending>}
   */
  async begin(scopes = ["play"]) {
    const [state, verifier] = [randomText(), randomText()];
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier));
    const query = new URLSearchParams({
      response_type: "code",
      client_id: this.#app.clientId,
      redirect_uri: this.#app.redirectUri,
      scope: scopes.join(" "),
      state,
      code_challenge: base64url(new Uint8Array(digest)),
      code_challenge_method: "S256",
    });
    return { url: `${this.#url}/oauth/authorize?${query}`, state, verifier };
  }

  /**
   * @param {string | URL} address Where the user came back to, with its query.
   * @param {Pending} pending
   * @returns {Promise<Tokens>}
   */
  async finish(address, { state, verifier }) {
    const query = new URL(address, this.#app.redirectUri).searchParams;
    if (!state || query.get("state") !== state)
      throw refusal("invalid_state", "This answer belongs to another log-in.");
    const code = query.get("code");
    if (!code) throw refusal(query.get("error") ?? "no_code", query.get("error_description"));
    return this.#post("token", {
      grant_type: "authorization_code",
      code,
      redirect_uri: this.#app.redirectUri,
      code_verifier: verifier,
    });
  }

  /**
   * A client that renews its access when that expires. Each renewal replaces both tokens, so
   * store what `onRenewal` is given.
   * @param {Tokens} tokens
   * @param {import("./transport.js").Settings & {onRenewal?: (tokens: Tokens) => unknown}} [settings]
   */
  client(tokens, { onRenewal, ...settings } = {}) {
    let current = tokens;
    const renewToken = async () => {
      const { refresh_token } = current;
      current = await this.#post("token", { grant_type: "refresh_token", refresh_token });
      // The old pair is spent, even if storing the new one fails.
      client.token = current.access_token;
      await onRenewal?.(current);
      return current.access_token;
    };
    const client = new Client(this.#url, { ...settings, token: tokens.access_token, renewToken });
    return client;
  }

  /**
   * Ends both tokens.
   * @param {Tokens} tokens
   */
  async revoke({ refresh_token: token }) {
    await this.#post("revoke", { token });
  }

  /**
   * Never repeated: the server takes a code or a refresh token that comes twice for stolen.
   * @param {string} endpoint
   * @param {Record<string, string>} fields
   */
  async #post(endpoint, fields) {
    const body = new URLSearchParams({ ...fields, client_id: this.#app.clientId });
    if (this.#app.clientSecret) body.set("client_secret", this.#app.clientSecret);
    let response, answer;
    try {
      response = await fetch(`${this.#url}/oauth/${endpoint}`, { method: "POST", body });
      answer = JSON.parse((await response.text()) || "{}");
    } catch {
      throw refusal("no_answer", `No answer from ${this.#url}. Log in again.`);
    }
    if (!response.ok)
      throw refusal(answer.error ?? answer.code, answer.error_description ?? answer.detail);
    return answer;
  }
}
