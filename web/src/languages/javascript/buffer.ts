const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** As much of Node's Buffer as reading and writing text takes. */
export class NodeBuffer extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return decoder.decode(this.subarray(start, end));
  }
}

export function toBuffer(content: string | ArrayLike<number>): NodeBuffer {
  return new NodeBuffer(typeof content === "string" ? encoder.encode(content) : content);
}

export const bufferGlobal = () => ({
  from: toBuffer,
  alloc: (size: number) => new NodeBuffer(size),
  allocUnsafe: (size: number) => new NodeBuffer(size),
  isBuffer: (value: unknown) => value instanceof NodeBuffer,
  concat: (parts: Uint8Array[]) => toBuffer(parts.map((part) => decoder.decode(part)).join("")),
});
