import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** A network between a store and the test's PostgreSQL, which fails as its fields say. */
export async function relayTo(target) {
  const url = new URL(target);
  const [host, port] = [url.hostname, Number(url.port || 5432)];
  const sockets = new Set();
  const relay = {
    isDown: false,
    /** Takes what is sent, and passes none of it on. */
    isMute: false,
    /** Passes the next commit on, and cuts the line instead of bringing its answer. */
    losesCommit: false,
    acceptMs: 0,
    cut() {
      for (const socket of sockets) socket.destroy();
      sockets.clear();
    },
  };
  const server = createServer({ noDelay: true }, async (client) => {
    sockets.add(client.on("error", () => {}));
    if (relay.isDown) return client.destroy();
    await sleep(relay.acceptMs);
    const database = connect({ host, port, noDelay: true }).on("error", () => {});
    sockets.add(database);
    let isDoomed = false;
    client.on("data", (data) => {
      if (relay.losesCommit && data.subarray(5).toString() === "commit\0")
        [isDoomed, relay.losesCommit] = [true, false];
      if (!relay.isMute) database.write(data);
    });
    database.on("data", (data) => (isDoomed ? client.destroy() : client.write(data)));
    client.on("close", () => database.destroy());
    database.on("close", () => client.destroy());
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close();
    relay.cut();
  });
  await once(server, "listening");
  url.host = `127.0.0.1:${server.address().port}`;
  return Object.assign(relay, { url: url.href });
}
