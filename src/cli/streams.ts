import { StringDecoder } from "node:string_decoder";
import { writeMasked } from "../execute/session/user-logs.ts";

/** Masks all that is written to a stream from now on. It gives the stream for Sayso's own output, which is masked already. */
export function maskStream(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  const write = stream.write.bind(stream);
  const decoder = new StringDecoder();
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    writeMasked(write, typeof chunk === "string" ? chunk : decoder.write(Buffer.from(chunk)));
    const done = rest.at(-1);
    if (typeof done === "function") process.nextTick(done);
    return true;
  };
  return new Proxy(stream, { get: (target, key) => (key === "write" ? write : Reflect.get(target, key)) });
}
