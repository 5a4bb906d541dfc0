import { createHash } from "node:crypto";
import dns from "node:dns";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { Bucket } from "../../src/backend/cloud/bucket.ts";
import { serve } from "../support/server.ts";

vi.stubEnv("AWS_ACCESS_KEY_ID", "dummy");
vi.stubEnv("AWS_SECRET_ACCESS_KEY", "dummy");
// The bucket's own host name leads to the stand-in too.
vi.spyOn(dns, "lookup").mockImplementation((_host, options, found = options) =>
  options.all ? found(null, [{ address: "127.0.0.1", family: 4 }]) : found(null, "127.0.0.1", 4),
);

/** Stands in for an S3 server that knows only MD5. Given a code, it refuses a bucket's name in the path with it. */
async function bucketOn(refusal) {
  const objects = new Map();
  const { url, close } = await serve(async (request, response) => {
    const [{ headers, method }, body] = [request, await text(request)];
    const refuse = (status, code) =>
      response.writeHead(status).end(`<Error><Code>${code}</Code><Message>No</Message></Error>`);
    if (refusal && !headers.host.startsWith("runs.")) return refuse(403, refusal);
    const key = new URL(request.url, url).pathname.replace(/^(\/runs)?\/?/, "");
    if (method === "PUT") return response.end(void objects.set(key, body));
    if (key) return response.end(objects.get(key));
    const keys = [...objects.keys()].map((each) => `<Contents><Key>${each}</Key></Contents>`);
    if (method === "GET") return response.end(`<ListBucketResult>${keys.join("")}</ListBucketResult>`);
    const hasNewer = Object.keys(headers).some((name) => name.includes("checksum"));
    if (hasNewer || headers["content-md5"] !== createHash("md5").update(body).digest("base64"))
      return refuse(400, "MissingContentMD5");
    for (const [, each] of body.matchAll(/<Key>(.*?)<\/Key>/g)) objects.delete(each);
    response.end("<DeleteResult></DeleteResult>");
  });
  onTestFinished(close);
  const s3Endpoint = url.replace("127.0.0.1", "localhost");
  return { objects, bucket: new Bucket({ prefix: "sayso-", s3Bucket: "runs", s3Endpoint }) };
}

test.for([undefined, "SecondLevelDomainForbidden", "PathStyleDomainForbidden"])(
  "a run's folder is written, read and deleted on a server that wants MD5 and says %s",
  async (refusal) => {
    const { bucket, objects } = await bucketOn(refusal);
    await Promise.all(["a", "b"].map((name) => bucket.put(`run/${name}`, Buffer.from(name))));
    expect(Buffer.from(await bucket.get("run/a")).toString()).toBe("a");
    await bucket.deleteFolder("run/");
    expect(objects.size).toBe(0);
  },
);
