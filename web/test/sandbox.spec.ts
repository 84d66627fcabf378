import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page, test } from "@playwright/test";
import type { CodeLanguage, Outcome } from "../src/runner";

declare const runner: typeof import("../src/runner");

// Python takes seconds to start, so the tests share one page.
test.describe.configure({ mode: "default" });
let page: Page;
const pythonRequests: string[] = [];

test.beforeAll(async ({ browser }) => {
  const script = execFileSync("go", ["run", "./scripts/internal/site/runnerscript"], { cwd: "..", encoding: "utf8" });
  page = await browser.newPage();
  page.on("request", (request) => request.url().includes("/python/") && pythonRequests.push(request.url()));
  await page.goto("/");
  await page.evaluate(`${script}; globalThis.runner = runner`);
});
test.afterAll(() => page.close());

/** One check: the program on each input in turn. */
function run(language: CodeLanguage, source: string, inputs = ["1 2\n3\n", "4 5\n6\n"]): Promise<Outcome[]> {
  return page.evaluate(
    async ({ language, source, inputs }) => {
      const check = new AbortController();
      const program = await runner.startRunner(language, source, check.signal, () => {});
      const outcomes = [];
      for (const input of inputs) outcomes.push(await program.run(input));
      check.abort();
      return outcomes;
    },
    { language, source, inputs },
  );
}

const printed = (output: unknown) => ({ kind: "finished", output: `${output}\n` });
const crashed = (error: string, line?: number) => ({ kind: "crashed", error: expect.stringContaining(error), line });

const sum = "const sum = (text) => text.trim().split(/\\s+/).reduce((a, b) => a + +b, 0);";
const readline = "require('readline').createInterface({ input: process.stdin })";

/** Each prints the sum of its input. */
const habits: Record<CodeLanguage, string[]> = {
  javascript: [
    "console.log(sum(require('fs').readFileSync('/dev/stdin').toString()))",
    "console.log('%d', sum(require('node:fs').readFileSync(0, 'utf8'))); console.error('noise')",
    "console.log(sum(require('fs').readFileSync(require('path').join(__dirname, 'in.txt')) + ''))",
    "import { readFileSync as read } from 'fs'\nprocess.stdout.write(sum(read(0, { encoding: 'utf8' })) + '\\n')",
    `total = 0; ${readline}.on('line', (l) => total += sum(l)).on('close', () => { console.log(total); process.exit() })`,
    `(async () => { let t = 0; for await (const l of ${readline}) t += sum(l); console.log(t) })()`,
    "let t = 0; for await (const l of require('node:readline/promises').createInterface({})) t += sum(l); console.log(t)",
    "\u200b\nconsole.log(sum(require('fs').readFileSync(0, 'utf8').split('\u00a0').map((part) => sum(part)).join(' ')))",
    "let s = ''; process.stdin.on('data', (d) => s += d).on('end', () => setTimeout(() => console.log(sum(s)), 9000))",
    "const fs = require('fs'); { const require = 0, process = sum(fs.readFileSync(0) + ''); console.log(process) }",
    "const process = require('process'); location = sum(require('fs').readFileSync(0) + ''); console.log(location)",
    "if (require.main === module) console.log(sum(require('fs').readFileSync(0) + '')); return; console.log(0)",
    "console.log(sum(require('fs').readFileSync(0) + '')); for (;;) try { process.exit(0) } catch {}",
  ],
  python: [
    "a, b = map(int, input().split())\nif __name__ == '__main__': print(a + b + int(input()))\nexit()\nprint(0)",
    "sys.stdout.write(f'{total(sys.stdin.buffer.read())}\\n'); print('noise', file=sys.stderr); quit()",
    "\u200b\r\nif True:\r\n\u00a0 \u00a0 print(total(sys.stdin.read()))\u00a0# 합",
    "print(total(open(0).read())); sys.exit(0)",
    "with open('/dev/stdin') as f: print(total(f.read()))",
    "sys.stdin = open('input.txt')\nprint(total(input()) + total(input()))",
    "import builtins\nbuiltins.input = sys.stdin.readline\nprint(total(input()) + total(input()))",
    "import os\nos.write(1, b'%d\\n' % total(os.read(0, os.fstat(0).st_size)))",
    "sys.setrecursionlimit(10**6)\nf = lambda n: f(n - 1) if n else total(sys.stdin.read())\nprint(f(100_000))",
    "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(total(sys.stdin.read()))).start()",
  ],
};
const preludes = {
  javascript: `#!/usr/bin/env node\n${sum}\n`,
  python: "import sys\ntotal = lambda text: sum(map(int, text.split()))\n",
};

/** Each prints 1, unless something is left from the run before. */
const leaks: Record<CodeLanguage, string[]> = {
  javascript: [
    "count = (globalThis.count ?? 0) + 1; console.log(count)",
    "Array.prototype.count = ([].count ?? 0) + 1; console.log([].count)",
    "console.log(Math.max(0, 1)); Math.max = Math.min; console.log = null",
    "console.log(Object.isFrozen(Math) ? 2 : 1); Object.freeze(Math)",
    "setTimeout(() => console.log(2)); console.log(1); process.exit()",
  ],
  python: [
    "count = globals().get('count', 0) + 1\nprint(count)",
    "import math, builtins\nprint(max(0, math.floor(1.5)))\nmath.floor = math.ceil\nbuiltins.max = min",
    "import sys, io\nprint(sys.getrecursionlimit() // 1000)\nsys.setrecursionlimit(5000)\nsys.stdout = io.StringIO()",
  ],
};

const faults: Record<CodeLanguage, [source: string, outcome: Record<string, unknown>][]> = {
  javascript: [
    ["\nlet a = = 1\n\n", crashed("SyntaxError", 2)],
    ["if (1) {\nconsole.log(1)", crashed("end of input", 2)],
    [`${readline}.on('line', () => {\n[][0][0]\n})`, crashed("TypeError", 2)],
    ["(async () => {\nawait 0\nmissing()\n})()", crashed("ReferenceError", 3)],
    ["\nconst f = () => f() + 1\nf()", crashed("RangeError", 2)],
    ["process.exit(3)", crashed("code 3")],
    ["for (;;) console.log('x'.repeat(99))", { kind: "flooded", output: expect.stringMatching(/^x{99}\n/) }],
  ],
  python: [
    ["\na = = 1", crashed("SyntaxError", 2)],
    ["def f():\n  return [][0]\nf()", crashed("IndexError", 2)],
    ["import sys\nsys.setrecursionlimit(10**5)\ndef f(): f()\nf()", crashed("RecursionError", 3)],
    ["a = []\nwhile True: a.append(bytes(10**8))", crashed("MemoryError", 2)],
    ["exit(3)", crashed("code 3")],
    ["while True: print('x' * 99)", { kind: "flooded", output: expect.stringMatching(/^x{99}\n/) }],
  ],
};

const loopsOnOne = {
  javascript: "while (require('fs').readFileSync(0, 'utf8') === '1');\nconsole.log(7)",
  python: "n = input()\nwhile n == '1': pass\nprint(7)",
};

for (const language of ["javascript", "python"] as const) {
  test(`${language} runs as it was written for the judge`, async () => {
    for (const habit of habits[language]) {
      expect.soft(await run(language, preludes[language] + habit), habit).toMatchObject([printed(6), printed(15)]);
    }
  });

  test(`${language} starts afresh on each input`, async () => {
    for (const leak of leaks[language]) {
      expect.soft(await run(language, leak), leak).toMatchObject([printed(1), printed(1)]);
    }
  });

  test(`${language} faults are named, with their line`, async () => {
    for (const [source, outcome] of faults[language]) {
      expect.soft(await run(language, source), source).toMatchObject([outcome, outcome]);
    }
  });

  test(`${language} goes on after an endless loop`, async () => {
    expect(await run(language, loopsOnOne[language], ["1", "2"])).toMatchObject([{ kind: "timedOut" }, printed(7)]);
  });
}

test("a program reaches neither the network, the page nor its storage", async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const javascript = `
    const url = "${url}", waiting = setInterval(() => {});
    const attempts = [
      () => fetch(url, { mode: "no-cors" }),
      () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send() },
      () => new Promise((onopen, onerror) => Object.assign(new WebSocket(url.replace("http", "ws")), { onopen, onerror })),
      () => importScripts(url),
      () => import(url),
      () => indexedDB.open("gridyard"),
      () => localStorage.length,
      () => parent.document,
    ];
    const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    clearInterval(waiting);
    console.log(results.filter(({ status }) => status === "rejected").length);`;
  const python = `
import js
def xhr():
    request = js.XMLHttpRequest.new()
    request.open("GET", "${url}", False)
    request.send()
js.fetch("${url}").catch(lambda error: None)
js.WebSocket.new("${url.replace("http", "ws")}")
refused = 0
for attempt in (xhr, lambda: js.importScripts("${url}"), lambda: js.eval("import('${url}')"),
                lambda: js.indexedDB.open("gridyard"), lambda: js.localStorage, lambda: js.parent):
    try: attempt()
    except Exception: refused += 1
print(refused)`;
  try {
    expect(await run("python", python)).toMatchObject([printed(6), printed(6)]);
    expect(await run("javascript", javascript)).toMatchObject([printed(8), printed(8)]);
    await fetch(url);
    expect(connections, "only the test's own request arrives").toBe(1);
  } finally {
    server.close();
  }
});

test("stopping ends a run and removes its frame", async () => {
  const frames = await page.locator("iframe").count();
  const ending = await page.evaluate(async () => {
    const check = new AbortController();
    const running = (await runner.startRunner("javascript", "for (;;);", check.signal, () => {})).run("");
    setTimeout(() => check.abort(), 50);
    return running.catch((error: Error) => error.name);
  });
  expect(ending).toBe("AbortError");
  await expect(page.locator("iframe")).toHaveCount(frames);
});

test("Python is fetched once and stays warm", async () => {
  await run("python", "import js\njs.mark = 5");
  expect(await run("python", "import js\nprint(js.mark)", [""])).toMatchObject([printed(5)]);
  expect(pythonRequests).toHaveLength(3);
});
