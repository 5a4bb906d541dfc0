// Stands before Redmine as a staging server's proxy would. It has a certificate that no one has signed, and lets in only
// a request with the client's certificate, a header and a login. The config's `webServer` starts it.
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";

const { PORT, UPSTREAM } = process.env;
const LOGIN = `Basic ${btoa("qa:gate-pw-2718")}`;
const [cert, key, ca] = ["server.crt", "server.key", "client.crt"].map((name) => readFileSync(name));

createServer({ cert, key, ca, requestCert: true, rejectUnauthorized: false }, (incoming, response) => {
  const { authorization, "x-gate-key": gateKey, ...headers } = incoming.headers;
  const refuse = (status, text, more) => response.writeHead(status, { "content-type": "text/html", ...more }).end(text);
  if (!incoming.socket.authorized) return refuse(496, "No client certificate");
  if (gateKey !== "gate-key-3141") return refuse(403, "No gate key");
  if (authorization !== LOGIN) return refuse(401, "No login", { "www-authenticate": "Basic" });
  const options = {
    path: incoming.url,
    method: incoming.method,
    headers: { ...headers, "x-forwarded-proto": "https" },
  };
  const forwarded = request(UPSTREAM, options, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  incoming.pipe(forwarded.on("error", () => response.destroy()));
}).listen(PORT, "127.0.0.1");
