// A push service on loopback, and the browser's end of it. The browser never reaches a real one.

import assert from "node:assert/strict";
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

import { until } from "./browser.js";

/** Reads the one record of a push, as RFC 8291 has a browser do. */
function decrypt(body, ownKey, auth) {
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body[20]);
  const record = body.subarray(21 + senderKey.length);
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), ownKey.getPublicKey(), senderKey]);
  const secret = derive(ownKey.computeSecret(senderKey), auth, info, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const decipher = createDecipheriv(
    "aes-128-gcm",
    key,
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  );
  decipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

export async function pushService(t) {
  const ownKey = createECDH("prime256v1");
  const auth = randomBytes(16);
  const keys = { p256dh: ownKey.generateKeys("base64url"), auth: auth.toString("base64url") };
  const server = createServer(async (request, response) => {
    assert.ok(request.headers.authorization.endsWith(`k=${service.serverKey}`));
    service.messages.push(decrypt(await buffer(request), ownKey, auth));
    response.writeHead(201, { Connection: "close" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());

  const service = {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** What has been posted, decrypted. */
    messages: [],
    /** The key that the page has subscribed with. */
    serverKey: undefined,
    isUnsubscribed: false,

    /** Has every page get its subscription from here. */
    async inject(context) {
      await context.exposeFunction("notePush", (facts) => void Object.assign(service, facts));
      await context.addInitScript(
        (subscription) => {
          subscription.unsubscribe = () => globalThis.notePush({ isUnsubscribed: true });
          PushManager.prototype.getSubscription = async () => subscription;
          PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
            await globalThis.notePush({ serverKey: applicationServerKey });
            return subscription;
          };
        },
        { endpoint: `${service.origin}/push/1`, keys },
      );
    },

    /** Hands a message to the service worker that subscribed, as the browser would, and returns the worker. */
    async deliver(context, page, data) {
      const device = await context.newCDPSession(page);
      const known = [];
      device.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) =>
        known.push(...registrations),
      );
      await device.send("ServiceWorker.enable");
      const { registrationId } = await until(() =>
        known.find((it) => it.scopeURL.includes(service.serverKey)),
      );
      const { origin } = new URL(page.url());
      await device.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
      return until(() => context.serviceWorkers().findLast((worker) => worker.url().endsWith("notifier.js")));
    },
  };
  return service;
}
