import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { job } from "./job";

test("a result shows only while its input is current", async () => {
  const input = signal("a");
  const runs = [];
  const result = job(
    () => input.value,
    (_, report, abort) => new Promise((resolve, reject) => runs.push({ report, abort, resolve, reject })),
  );
  runs[0].report(1);
  assert.deepEqual(result.value, { done: false, value: 1 });

  input.value = "b";
  runs[0].report(2);
  assert.deepEqual([result.value, runs[0].abort.aborted], [{ done: false }, true]);

  runs[1].reject(new Error("boom"));
  await Promise.resolve();
  assert.equal(result.value.fault.code, "internal");

  input.value = undefined;
  assert.deepEqual([result.value, runs.length], [{ done: false }, 2]);
});
