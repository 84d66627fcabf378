// Node's ways of reading input: process.stdin and readline.
import { type NodeBuffer, toBuffer } from "./buffer";
import { Emitter } from "./emitter";
import type { Callback, EventLoop } from "./loop";

export class Stdin extends Emitter {
  readonly fd = 0;
  #unread: string;
  #asText = false;

  constructor(input: string, loop: EventLoop) {
    super();
    this.#unread = input;
    loop.schedule(() => {
      this.emit("readable");
      const chunk = this.read();
      if (chunk) this.emit("data", chunk);
      this.emit("end");
      this.emit("close");
    });
  }

  read(): string | NodeBuffer | null {
    const text = this.#unread;
    this.#unread = "";
    if (!text) return null;
    return this.#asText ? text : toBuffer(text);
  }

  setEncoding(): this {
    this.#asText = true;
    return this;
  }

  resume = (): this => this;
  pause = (): this => this;
  destroy = (): this => this;

  [Symbol.asyncIterator]() {
    return inTurn([this.read()]);
  }
}

async function* inTurn<T>(items: T[]): AsyncGenerator<T> {
  yield* items;
}

/** What readline.createInterface returns. */
export class LineReader extends Emitter {
  readonly #lines: string[];
  #onAnswer: Callback | undefined;
  #iterator: AsyncGenerator<string> | undefined;
  #closed = false;

  constructor(input: string, loop: EventLoop) {
    super();
    this.#lines = input.replace(/\n$/, "").split("\n");
    loop.schedule(() => {
      // As in Node, lines that have already arrived are delivered even after close().
      for (const line of this.#lines) {
        const onAnswer = this.#onAnswer;
        this.#onAnswer = undefined;
        if (onAnswer) onAnswer(line);
        else this.emit("line", line);
      }
      loop.schedule(() => this.close());
    });
  }

  question(_prompt: string, onAnswer?: Callback): Promise<unknown> {
    return new Promise((resolve) => {
      this.#onAnswer = onAnswer ?? resolve;
    });
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  prompt(): void {}
  setPrompt(): void {}
  resume = (): this => this;
  pause = (): this => this;

  [Symbol.asyncIterator]() {
    this.#iterator ??= inTurn(this.#lines);
    return this.#iterator;
  }
}
