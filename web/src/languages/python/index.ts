import type { LanguageDefinition } from "../language";
import { compile } from "./compile";

export const python: LanguageDefinition = { id: "python", name: "Python", timeLimitMs: 10_000, compile };
