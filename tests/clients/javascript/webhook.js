// Prints each message's type, or the code of its refusal.

import { json } from "node:stream/consumers";
import { verifyWebhook } from "baghbakri-client";

for (const { secret, body, headers } of await json(process.stdin)) {
  const verdict = await verifyWebhook(secret, Buffer.from(body), headers).then(
    (message) => message.type,
    (error) => error.code,
  );
  process.stdout.write(`${verdict}\n`);
}
