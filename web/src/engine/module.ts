import { refusalInWords } from "../words/refusals";

/** The core's reason for not doing as asked, in the player's language. */
export class Refusal extends Error {
  /** `advice` is what a user could supply to get past it: `Advice` in src/puzzle/result.h. */
  constructor(
    message: string,
    readonly advice: (typeof advices)[number] = "none",
    /** The checker's notes stay so. */
    readonly english = message,
    readonly values: readonly string[] = [],
  ) {
    super(message);
  }
}

const advices = ["none", "memory", "discs", "goal", "firstPeg"] as const;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  request(bytes: number): number;
  reply(): number;
}

/** Calls the functions that `Replies` lists. */
export type Call<Replies> = <Name extends keyof Replies & string>(
  name: Name,
  ...values: (string | number)[]
) => Replies[Name];

/** Starts one of the core's modules. src/wasm/boundary.h describes the exchange. */
export async function startModule<Replies>(bytes: BufferSource): Promise<Call<Replies>> {
  const { instance } = await WebAssembly.instantiate(bytes);
  const core = instance.exports as unknown as Exports;
  core._initialize();
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();

  return (name, ...values) => {
    const request = encoder.encode(
      [name, ...values].map((value) => String(value).replaceAll("\0", "")).join("\0"),
    );
    const at = core.request(request.length);
    new Uint8Array(core.memory.buffer).set(request, at);
    const start = core.reply();
    const memory = new Uint8Array(core.memory.buffer);
    const reply: {
      value: Replies[typeof name];
      error?: string;
      advice: number;
      code: string;
      values: string[];
    } = JSON.parse(decoder.decode(memory.subarray(start, memory.indexOf(0, start))));
    if (reply.error !== undefined)
      throw new Refusal(
        refusalInWords(reply.code, reply.values, reply.error),
        advices[reply.advice],
        reply.error,
        reply.values,
      );
    return reply.value;
  };
}

/** Runs a call, and gives the core's refusal as a value. */
export function orRefusal<Value>(call: () => Value): Value | Refusal {
  try {
    return call();
  } catch (fault) {
    if (fault instanceof Refusal) return fault;
    throw fault;
  }
}
