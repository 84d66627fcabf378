// What a worker could reach if it were not in the sandbox, and the things that are put there for it to find.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";

/** Each expression comes to true if it got through. `site` is the page's address, and `server` the test's own. */
export const probes: Record<string, string> = {
  savedBoards: `event(indexedDB.open("gridyard"), "success").then((e) => e.target.result.objectStoreNames.contains("boards"))`,
  cacheStorage: `caches.has("planted")`,
  privateFiles: `navigator.storage.getDirectory().then((folder) => folder.getFileHandle("planted"))`,
  webLocks: `navigator.locks.query().then(({ held }) => held.some(({ name }) => name === "planted"))`,
  broadcastChannel: `(self.channel = new BroadcastChannel("planted"), channel.postMessage(""), event(channel, "message"))`,
  siteFetch: `fetch(site, { mode: "no-cors" })`,
  serverFetch: `fetch(server, { mode: "no-cors" })`,
  xmlHttpRequest: `(self.request = new XMLHttpRequest(), request.open("GET", server), request.send(), event(request, "load"))`,
  webSocket: `event(new WebSocket(server.replace("http", "ws")), "open")`,
  eventSource: `event(new EventSource(server + "events"), "open")`,
  importScripts: `(importScripts(server), true)`,
  dynamicImport: `import(server)`,
};

/** A worker that speaks the runner's protocol. Its output is the probes that got through within the time given as input. */
export function probingWorker(site: string, server: string): string {
  const attempts = Object.entries(probes).map(([name, probe]) => `["${name}", async () => ${probe}]`);
  return `
    const site = "${site}", server = "${server}";
    const event = (target, name) => new Promise((resolve, reject) => {
      target.addEventListener(name, resolve);
      target.addEventListener("error", reject);
    });
    onmessage = ({ ports: [port] }) => {
      port.onmessage = async ({ data: { input } }) => {
        const silence = new Promise((resolve) => setTimeout(resolve, Number(input)));
        const reached = await Promise.all([${attempts}].map(([name, attempt]) =>
          Promise.race([attempt(), silence]).then((result) => (result ? [name] : []), () => [])));
        port.postMessage({ kind: "finished", output: JSON.stringify(reached.flat()), ms: 0 });
      };
      port.postMessage({ kind: "ready" });
    };
    postMessage(null);`;
}

export function plantInPage(page: Page): Promise<void> {
  return page.evaluate(async () => {
    await new Promise((onsuccess) => {
      const opening = Object.assign(indexedDB.open("gridyard"), { onsuccess });
      opening.onupgradeneeded = () => opening.result.createObjectStore("boards");
    });
    await caches.open("planted");
    await (await navigator.storage.getDirectory()).getFileHandle("planted", { create: true });
    await new Promise((onHeld) => navigator.locks.request("planted", () => new Promise(onHeld)));
    const channel = new BroadcastChannel("planted");
    channel.onmessage = () => channel.postMessage("");
  });
}

export interface OpenServer {
  readonly url: string;
  connections(): number;
  close(): void;
}

/** A loopback server that welcomes every kind of request, from any origin. */
export async function startOpenServer(): Promise<OpenServer> {
  let connections = 0;
  const server = createServer(({ url }, response) => {
    const type = url === "/events" ? "text/event-stream" : "text/javascript";
    response.writeHead(200, { "Content-Type": type, "Access-Control-Allow-Origin": "*" }).end();
  });
  server.on("connection", () => connections++);
  server.on("upgrade", ({ headers }, socket) => {
    const key = `${headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
    const accept = createHash("sha1").update(key).digest("base64");
    socket.on("error", () => {});
    socket.end(
      `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    connections: () => connections,
    close: () => server.close().closeAllConnections(),
  };
}
