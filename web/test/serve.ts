import { spawn } from "node:child_process";
import { once } from "node:events";

/** Serves the built site, for whatever Playwright's runner does not start. */
export async function serve(): Promise<{ url: string; stop(): void }> {
  const cwd = new URL("../..", import.meta.url);
  const server = spawn("go", ["run", "./scripts/serve", "-port", "0"], { cwd, detached: true });
  const [url] = /http\S+/.exec(String(await once(server.stdout, "data")));
  return { url, stop: () => process.kill(-server.pid) };
}
