// Small programs whose results are whatever real Node makes of them.
const fs = "const fs = require('fs');";
const rl = "const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });";

/** Each is run on every one of `inputs`. */
export const readers = [
  `${fs} console.log(fs.readFileSync(0).length, fs.readFileSync(0).length)`,
  `${fs} console.log(fs.readFileSync('/dev/stdin', 'utf8').split('\\n').length)`,
  `${fs} console.log(fs.readFileSync(process.stdin.fd, { encoding: 'ascii' }).slice(-9))`,
  `${fs} const b = fs.readFileSync(0); console.log(b.subarray(0, 3), b.slice(0, 3) + '', b[0], b.indexOf(10))`,
  `${fs} fs.readFileSync(0).split('\\n')`,
  `${fs} const b = Buffer.alloc(999); let n, all = 0; while ((n = fs.readSync(0, b, 0, 999, null))) all += n; console.log(all)`,
  `${fs} const f = fs.openSync('/dev/stdin', 'rs'), b = Buffer.alloc(4); fs.readSync(f, b, { length: 3 }); fs.closeSync(f); console.log(b)`,
  `${fs} fs.readFile(0, 'utf8', (error, text) => console.log(error, text.length)); console.log('first')`,
  `${fs} fs.promises.readFile('/dev/stdin').then((b) => console.log(b.length))`,
  `${fs} require('util').promisify(fs.readFile)(0).then((b) => console.log(b.length))`,
  `${fs} console.log(fs.readFileSync(fs.existsSync('input.txt') ? 'input.txt' : 0).length)`,
  `${fs} let n = 0; require('readline').createInterface(fs.createReadStream('/dev/stdin')).on('line', () => n++).on('close', () => console.log(n))`,
  `${rl} const a = []; rl.on('line', (l) => a.push(l)).on('close', () => console.log(a.length, a.join('|').length, a.at(-1)))`,
  `${rl} let n = 0; rl.on('line', () => { n++; rl.close() }).on('close', () => console.log(n)); process.on('exit', () => console.log(n))`,
  `${rl} rl.prompt(); rl.once('line', (l) => { rl.setPrompt('? '); rl.prompt(); console.log(l) })`,
  `${rl} rl.question('size: ', (a) => rl.question('row: ', (b) => { console.log(a, b); rl.close() }))`,
  `${rl} rl.close(); rl.question('', () => {})`,
  `${rl} (async () => { let n = 0; for await (const l of rl) n += l.length; console.log(n) })()`,
  `${rl} const it = rl[Symbol.asyncIterator](); (async () => console.log(await it.next(), await it.next()))()`,
  `${rl} let n = 0; rl.on('line', () => n++); require('events').once(rl, 'close').then(() => console.log(n))`,
  `${rl} const a = []; rl.on('line', (l) => a.push(l)); console.log(a.length)`,
  "require('readline').createInterface({})",
  "import rl from 'readline/promises'; const r = rl.createInterface(process.stdin, process.stdout); console.log(await r.question('n? ')); r.close()",
  "process.stdin.on('data', (d) => console.log(d.length, typeof d)).on('end', () => console.log('end'))",
  "process.stdin.once('data', (d) => { console.log(d.toString().split('\\n').length); process.exit() })",
  "let s = ''; process.stdin.resume(); process.stdin.setEncoding('utf8'); process.stdin.on('data', (d) => s += d); process.stdin.on('end', () => console.log(s.length))",
  "process.stdin.on('end', () => console.log('never'))",
  "let n = 0; process.stdin.on('readable', () => { for (let c; (c = process.stdin.read()) !== null; ) n += c.length }).on('end', () => console.log(n))",
  "let n = 0; process.stdin.on('readable', () => { while (process.stdin.read(1000)) n++ }).on('end', () => console.log(n))",
  "console.log(process.stdin.read(), process.stdin.isTTY, process.stdout.isTTY)",
  "const parts = []; for await (const part of process.stdin) parts.push(part); console.log(Buffer.concat(parts).length)",
];

export const inputs = ["2 3\n4 5\n", "2 3\r\n4 5", "", "1000 1000 1000\r\n".repeat(9000)];

/** Each is run on the first of `inputs`. */
export const others = [
  // Writing
  "process.stdout.write(27)",
  "process.stdout.write([27])",
  "process.stdout.write('a', () => console.log('c')); process.stdout.write(Buffer.from('b'), 'utf8')",
  "process.stdout.write('27\\n', () => process.exit(0)); setInterval(() => {}, 50)",
  "process.stdout.end('27')",
  `${fs} fs.writeSync(1, 'a'); fs.writeSync(1, Buffer.from('abc'), 1, 1); fs.writeFileSync(1, 'c'); fs.writeSync(2, 'noise')`,
  `${fs} fs.writeSync(1, 27)`,
  "console.error('a', 1); console.warn([2]); process.stderr.write('b'); console.assert(false, 'c'); console.info(3)",
  "console.log(-0, 1n, 1e21, null, undefined, [1, 'a', [[[[]]]]], new Map([[1, {}]]), new Set([2]), Array(3), Symbol('s'))",
  "console.log(Array.from({ length: 120 }, (_, i) => i), new Int32Array(3), new (class Queue { head = 0 })(), () => {})",
  "console.log('%d %s %i %f %j %o %%', '4', 'a', 2.5, '1.5', [1], 2, 'more'); console.log(); console.log('%d')",
  "console.time('t'); console.log(27); console.timeEnd('t'); console.timeEnd('t')",
  "console.group('g'); console.count(); console.count(); console.groupEnd(); console.dir('a'); console.clear()",
  "console.table([[1, 20], [3, 4]]); console.table([5])",
  "const { log } = console; [1].forEach(log)",
  // Ending
  "console.log(1); process.exit(); console.log(2)",
  "console.log(1); process.exitCode = 3",
  "process.exitCode = 3; process.exit(0)",
  "process.exit(256)",
  "process.exit('done')",
  "process.on('exit', (code) => { console.log(code); process.exitCode = 2 }); process.once('beforeExit', () => console.log(1))",
  "process.on('uncaughtException', (e) => console.log(e.message)); setTimeout(() => console.log(2)); throw new Error('1')",
  "Promise.reject(new RangeError('no')); console.log(1)",
  "console.log(1); await new Promise(() => {})",
  // Order
  "setTimeout(() => console.log(5), 800); setImmediate(() => console.log(4)); Promise.resolve(3).then(console.log); process.nextTick(console.log, 2); console.log(1)",
  "let n = 0; const t = setInterval(() => { console.log(++n); n === 3 && clearInterval(t) }, 1); setTimeout(console.log, 5000, 9).unref()",
  "let done; setTimeout(() => done = true, 2); (function spin() { done ? console.log(1) : setImmediate(spin) })()",
  "setTimeout(27)",
  "require('timers/promises').setTimeout(5, 'late').then(console.log)",
  // Modules
  "const assert = require('assert'); assert(1); assert.equal(1, '1'); assert.deepStrictEqual([{ a: 1 }], [{ a: 1 }]); console.log(1)",
  "require('node:assert').strict.equal(1, '1')",
  "console.log(require('perf_hooks').performance.now() > 0, process.memoryUsage().heapUsed > 0, process.hrtime().length, typeof process.hrtime.bigint())",
  "console.log(require('buffer').Buffer === Buffer, Buffer.from('가').toString('hex'), Buffer.byteLength('가'))",
  "const path = require('node:path'); console.log(path.join('a', '../b'), path.basename(path.resolve('c')), require('os').EOL)",
  "const { format, inspect } = require('util'); console.log(format('%s', 1), inspect('a'))",
  "class A extends require('events') {} new A().on('x', console.log).emit('x', 1)",
  "const { start } = require('repl'), { SSL_OP_ALL } = require('constants'), { off } = require('process'); console.log(1)",
  "console.log(this === module.exports, require.main === module, typeof __dirname, typeof globalThis.require)",
  "var await = 1; console.log(await)",
  "import fs, {\n readFileSync as read,\n} from 'node:fs'\nimport * as os from 'os'; import 'path'\nconsole.log(read === fs.readFileSync, os.EOL, this)",
  "import { createRequire } from 'module'; const require = createRequire(import.meta.url); export const n = 1; console.log(require('os').EOL, n)",
  "import('fs').then((fs) => console.log(fs.default.readFileSync(0, 'utf8')))",
  // What Node lacks too
  "import fs from 'fs'; require('os')",
  "import fs from 'fs'; best = 0",
  "import { readLine } from 'fs'",
  "require('lodash')",
  "require('fs').readLineSync()",
  "require('zlib').nothing()",
  "prompt()",
  "console.log(typeof self, typeof window, typeof postMessage, typeof location, typeof structuredClone); name = 1; console.log(name)",
];

/** Node 20 lacks these, and later ones have them. */
export const tooNew = ["Object.groupBy([], String)", "new Set().union(new Set())", "[].values().map(String)"];
