import assert from "node:assert/strict";
import { test } from "node:test";
import { resultOf } from "./output";

const printed = (output) => resultOf({ kind: "finished", output, ms: 0 }, 27);

test("only the one right number is right", () => {
  assert.equal(printed(" 27\r\n").kind, "right");
  for (const [output, value, extra] of [
    ["26", 26, false],
    ["-1", -1, false],
    ["27.0", undefined, false],
    ["027", undefined, false],
    ["", undefined, false],
    ["[1, 2]\n27\n", 27, true],
    [`${"x".repeat(5000)}27`, undefined, true],
  ]) {
    const { text, ...rest } = printed(output);
    assert.deepEqual(rest, { kind: "wrong", value, extra }, output);
    assert.ok(text.length <= 301);
  }
});
