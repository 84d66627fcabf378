import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { en } from "../panels/check/texts.en";
import { ko } from "../panels/check/texts.ko";

test("every fact that Go can find has words in both languages", async () => {
  const generated = readFileSync(new URL("../engine/generated.ts", import.meta.url), "utf8");
  const facts = /type CheckFact =([^;]+)/.exec(generated)[1].match(/\w+/g);
  const problems = readdirSync(new URL(".", import.meta.url)).filter((name) => !name.includes("."));
  for (const [language, shared] of Object.entries({ en, ko })) {
    const tables = await Promise.all(problems.map((id) => import(`./${id}/check/texts.${language}.ts`)));
    const worded = [shared, ...tables.map((table) => table[language])].flatMap((table) => Object.keys(table.facts));
    assert.deepEqual(worded.toSorted(), facts.toSorted());
  }
});
