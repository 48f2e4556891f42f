// Where Clang for WebAssembly differs from a judge's GCC for 64-bit Linux.
import type { Obstacle } from "../protocol";

/** The source without its comments. Strings stay, since a format such as `%ld` matters. */
export function withoutComments(source: string): string {
  const stringOrComment = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[^]*?\*\//g;
  return source.replace(stringOrComment, (_, text?: string) => text ?? " ");
}

/** Signs that a program counts on 8 bytes for a `long` or a `size_t`. Here they have 4. */
const usesLong = [
  /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)/,
  /%\d*l[diux]/,
  /(?<![\w.])(0x[\da-f]+|\d+)(u?l|lu)\b/i,
  /\bU?LONG_M(AX|IN)\b/,
  /\b(__builtin_(clz|ctz|ffs|popcount)l|atol|labs|stou?l|strtou?l|to_ulong)\b/,
];
/** As for `printf("%lld", v.size())` and `size_t(1) << 32`. */
const warnsOfWidth = /has type '(size_t|size_type|difference_type|(unsigned )?long)'|-Wshift-count/;

/** Why a failure of this program may be the page's doing. `warnings` are the compiler's. */
export function doubtOf(code: string, warnings: string): Obstacle | undefined {
  if (/\b(j?thread|async|pthread_create)\s*[({]|\bj?thread(>|\s+\w+\s*[({=])/.test(code)) {
    return { kind: "threads" };
  }
  const hasLong = usesLong.some((sign) => sign.test(code)) || warnsOfWidth.test(warnings);
  return hasLong ? { kind: "long" } : undefined;
}

/** Errors that a program which GCC builds can meet here. The group names what is at issue. */
const gccOnly: [Obstacle["kind"], RegExp][] = [
  ["missing", /'((?:ext|bits|tr1|sys|linux)\/.*|\w*intrin\.h|execinfo\.h)' file not found/],
  ["missing", /(?:undefined symbol: |identifier '|function ')(v?fork|[gs]etrlimit|__\w+)/],
  ["missing", /'(setjmp\.h)|(Setjmp\/longjmp)/],
  ["gcc", /error: (variable-sized object may not be initialized.*)/],
  ["gcc", /error: (function definition is not allowed here)(?![^]*expected '}')/],
  ["gcc", /error: (no (?:member|template|type) named '_\w+'|expected namespace name)/],
  ["gcc", /error: (.*(?:parameter of 'main'|'main' must|initializer element is not a compile).*)/],
  ["gcc", /error: (.*(?:const-qualified|is not marked const|array is too large|inline asm).*)/],
  ["long", /deduced conflicting types .*'(?:unsigned )?long'/],
];

/** Why these errors may be the page's doing. */
export function obstacleInErrors(errors: string): Obstacle | undefined {
  for (const [kind, pattern] of gccOnly) {
    const match = pattern.exec(errors);
    if (match) return { kind, detail: match.slice(1).find(Boolean) ?? "" };
  }
  return undefined;
}

/** The standard and flags to try next, if the errors show that another would help. */
export function secondAttempt(code: string, errors: string) {
  // A global named `visit` or `array` clashes with a name that GCC's headers would not bring in.
  if (/is ambiguous|as different kind of symbol/.test(errors)) {
    return { standard: "gnu++14", flags: ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"] };
  }
  const newInCpp20 =
    /<=>|\b(ranges|views|span|concept|requires|consteval|constinit|format|numbers|contains|ssize|erase(_if)?|popcount|bit_\w+|count[lr]_\w+|(starts|ends)_with|midpoint|to_array)\b|[(,]\s*(const\s+)?auto\b/;
  return newInCpp20.test(code) ? { standard: "gnu++20", flags: [] } : null;
}
