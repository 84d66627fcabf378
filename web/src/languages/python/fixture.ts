import type { Fixture } from "../fixture";

export const fixture: Fixture = {
  habits: [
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
  ].map((habit) => `import sys\ntotal = lambda text: sum(map(int, text.split()))\n${habit}`),
  leaks: [
    "count = globals().get('count', 0) + 1\nprint(count)",
    "import math, builtins\nprint(max(0, math.floor(1.5)))\nmath.floor = math.ceil\nbuiltins.max = min",
    "import sys, io\nprint(sys.getrecursionlimit() // 1000)\nsys.setrecursionlimit(5000)\nsys.stdout = io.StringIO()",
  ],
  rejections: [
    ["\na = = 1", { kind: "notCompiled", error: /^SyntaxError/, line: 2 }],
    ["if True:\nprint(1)", { kind: "notCompiled", error: /^IndentationError/, line: 2 }],
    ["print(1)\n\nreturn", { kind: "notCompiled", error: /outside function/, line: 3 }],
  ],
  outcomes: [
    ["def f():\n  return [][0]\nf()", { kind: "crashed", cause: "error", error: /^IndexError/, line: 2 }],
    ["\neval('1 +')", { kind: "crashed", cause: "error", error: /^SyntaxError/, line: 2 }],
    [
      "import sys\nsys.setrecursionlimit(10**5)\ndef f(): f()\nf()",
      { kind: "crashed", cause: "stack", error: /^RecursionError/, line: 3 },
    ],
    ["a = []\nwhile True: a.append(bytes(10**8))", { kind: "crashed", cause: "memory", error: "MemoryError", line: 2 }],
    ["exit(3)", { kind: "crashed", cause: "exit", error: "3" }],
    ["exit('no answer')", { kind: "crashed", cause: "exit", error: "1" }],
    ["\nimport tkinter", { kind: "unsupported", what: "tkinter", line: 2 }],
    ["import colections", { kind: "crashed", cause: "error", error: /^ModuleNotFoundError/, line: 1 }],
    ["while True: print('x' * 99)", { kind: "flooded", output: /^x{99}\n/ }],
  ],
  loopsOnOne: "n = input()\nwhile n == '1': pass\nprint(7)",
  printsOrigin: "import js\nprint(js.origin)",
  sharesSandbox: true,
};
