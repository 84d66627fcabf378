import assert from "node:assert/strict";
import { test } from "node:test";
import { Fault } from "./fault";

test("any exception becomes a fault that keeps its cause", () => {
  const known = new Fault("linkNewer", { got: 2 });
  assert.equal(Fault.from(known), known);
  const unknown = Fault.from(new TypeError("boom"));
  assert.deepEqual([unknown.code, unknown.detail.message], ["internal", "TypeError: boom"]);
});
