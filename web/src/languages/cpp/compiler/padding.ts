const segmentName = /\.(?:bss|data)\.[\w.$]+(?=.\0)/gs;
const [widestNaturalAlignment, spaciousAlignment] = [4, 13]; // powers of two

/**
 * Starts each global of an object file on its own 8 KB, so that a stray a[-1] finds the zero that it tends to find
 * natively. In the linking section a segment is its name's length, its name, its alignment and its flags.
 */
export function spaceOutGlobals(object: Uint8Array): void {
  const text = new TextDecoder("latin1").decode(object);
  for (const { 0: name, index } of text.matchAll(segmentName)) {
    const alignment = index + name.length;
    const isSegment = object[index - 1] === name.length && Number(object[alignment]) <= widestNaturalAlignment;
    if (isSegment) object[alignment] = spaciousAlignment;
  }
}
