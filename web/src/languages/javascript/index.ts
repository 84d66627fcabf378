import type { LanguageDefinition } from "../language";
import { compile } from "./compile";

export const javascript: LanguageDefinition = {
  id: "javascript",
  name: "JavaScript (Node.js)",
  timeLimitMs: 3000,
  compile,
};
