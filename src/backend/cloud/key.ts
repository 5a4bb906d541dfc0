import { hkdfSync } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { breakdown, inputError, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { requirePeers } from "../../locales/missing-peers.ts";
import { decrypt, encrypt } from "../cipher.ts";
import type { CloudSettings } from "./settings.ts";

/** The environment's key, which compresses and encrypts all that goes to the bucket or to Temporal. */
export class Key {
  /** Tells keys apart, and gives nothing away. */
  readonly id: string;
  readonly #bytes: Buffer;

  constructor(secret: string) {
    const derive = (use: string, length: number) =>
      Buffer.from(hkdfSync("sha256", secret.trim(), "sayso", use, length));
    [this.id, this.#bytes] = [derive("id", 8).toString("hex"), derive("encryption", 32)];
  }

  async seal(plain: Uint8Array, label: string): Promise<Buffer> {
    return encrypt(this.#bytes, await promisify(gzip)(plain), label);
  }

  async open(sealed: Uint8Array, label: string): Promise<Buffer> {
    return promisify(gunzip)(decrypt(this.#bytes, sealed, label));
  }
}

async function fetchSecret(SecretId: string, { region, profile }: CloudSettings): Promise<string> {
  requirePeers(message("cloud.keyInSecret"), ["@aws-sdk/client-secrets-manager"]);
  const { GetSecretValueCommand, SecretsManagerClient } = await import("@aws-sdk/client-secrets-manager");
  try {
    const client = new SecretsManagerClient({ region, profile });
    const { SecretString = "" } = await client.send(new GetSecretValueCommand({ SecretId }));
    if (SecretString.length < 32) throw breakdown("cloud.shortKey");
    return SecretString;
  } catch (error) {
    throw inputError("cloud.keyUnread", SecretId, whyOf(error));
  }
}

/** `recordedSecret` is where the deployment says that its key is. */
export async function findKey(settings: CloudSettings, recordedSecret?: string): Promise<Key> {
  const { encryptionKey, encryptionKeySecret = recordedSecret } = settings;
  if (encryptionKey) return new Key(encryptionKey);
  if (encryptionKeySecret) return new Key(await fetchSecret(encryptionKeySecret, settings));
  throw inputError("cloud.noKey");
}
