// The languages that the page offers, by the ids that the command knows them by.
import { c, cpp } from "../../runner/c/toolchain";
import { node } from "../../runner/node/toolchain";
import { python } from "../../runner/python/toolchain";
import type { Toolchain } from "../../runner/toolchain";

export interface SourceLanguage {
  id: string;
  name: string;
  fileName: string;
  /** Null for a language that only the command can run. */
  toolchain: Toolchain | null;
}

export const sourceLanguages: SourceLanguage[] = [
  { id: "python", name: "Python", fileName: "main.py", toolchain: python },
  { id: "cpp", name: "C++", fileName: "main.cpp", toolchain: cpp },
  { id: "c", name: "C", fileName: "main.c", toolchain: c },
  { id: "javascript", name: "JavaScript", fileName: "main.js", toolchain: node },
  { id: "java", name: "Java", fileName: "Main.java", toolchain: null },
  { id: "rust", name: "Rust", fileName: "main.rs", toolchain: null },
];
