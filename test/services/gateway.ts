import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createSecureServer } from "node:http2";
import { join } from "node:path";
import { afterAll } from "vitest";

const UNAUTHENTICATED = 16;

/** Stands before Temporal as Temporal Cloud's endpoint does: it speaks TLS, and wants an API key or a certificate. */
export async function serveGateway(address, folder) {
  const [cert, key] = ["cert.pem", "key.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -days 1";
  const extensions = ["subjectAltName=DNS:localhost", "basicConstraints=CA:FALSE"].flatMap((text) => ["-addext", text]);
  execFileSync("openssl", [...request.split(" "), ...extensions, "-out", cert, "-keyout", key], { stdio: "ignore" });

  const [upstream, pem] = [connect(`http://${address}`).on("error", () => {}), readFileSync(cert)];
  const options = { cert: pem, ca: pem, key: readFileSync(key), requestCert: true, rejectUnauthorized: false };
  const server = createSecureServer(options).on("stream", (stream, headers) => {
    stream.on("error", () => {});
    if (headers.authorization !== "Bearer the-api-key" && !stream.session.socket.authorized) {
      const refusal = { "content-type": "application/grpc", "grpc-status": UNAUTHENTICATED, "grpc-message": "who" };
      return stream.respond(refusal, { endStream: true });
    }
    const call = upstream.request({ ...headers, ":scheme": "http" }).on("error", () => stream.close());
    call.on("response", (reply) => {
      if (stream.closed) return;
      const isWhole = "grpc-status" in reply;
      stream.respond(reply, isWhole ? { endStream: true } : { waitForTrailers: true });
      if (!isWhole) call.pipe(stream);
    });
    call.on("trailers", (trailers) => stream.once("wantTrailers", () => stream.sendTrailers(trailers)));
    stream.on("close", () => call.destroy()).pipe(call);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => {
    upstream.destroy();
    server.close();
  });
  const trusting = { SAYSO_TEMPORAL_ADDRESS: `localhost:${server.address().port}`, SAYSO_TEMPORAL_TLS_CA: cert };
  return {
    trusting,
    withKey: { ...trusting, SAYSO_TEMPORAL_API_KEY: "the-api-key" },
    withCertificate: { ...trusting, SAYSO_TEMPORAL_TLS_CERT: cert, SAYSO_TEMPORAL_TLS_KEY: key },
  };
}
