// Safari's engine, as WebKitGTK on a virtual display, over plain WebDriver.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type Driver, windowSize } from "./driver";
import { until } from "./until";

const enter = "\uE007";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function webkit(): Promise<Driver> {
  assert.ok(
    spawnSync("command -v WebKitWebDriver && command -v xvfb-run", { shell: true }).status === 0,
    "WebKitWebDriver or xvfb-run is not on PATH. On Debian: apt install webkit2gtk-driver xvfb xauth dbus-x11",
  );
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // With no graphics card, compositing a progress bar takes more time than the check behind it.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stop = (): void => void process.kill(-Number(driver.pid));

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  try {
    await until("WebKitWebDriver", () => send("GET", "/status").catch(() => false));
    const { sessionId, capabilities } = await send<{ sessionId: string; capabilities: { browserVersion: string } }>(
      "POST",
      "/session",
      { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } },
    );
    const command = <T = void>(path: string, body: object = {}): Promise<T> =>
      send("POST", `/session/${sessionId}/${path}`, body);
    await command("window/rect", windowSize);
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      goto: (url) => command("url", { url }),
      evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
      async click(value) {
        const found = await command<object>("element", { using: "css selector", value });
        await command(`element/${Object.values(found)[0]}/click`);
      },
      type(text) {
        const keys = Array.from(text.replaceAll("\n", enter));
        const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
        return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
      close: () => send<void>("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
