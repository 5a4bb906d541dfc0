import { hkdfSync } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { InputError } from "../../util/input-error.ts";
import { requirePeers } from "../../util/peers.ts";
import { messageOf } from "../../util/text.ts";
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
  requirePeers("A key in Secrets Manager", ["@aws-sdk/client-secrets-manager"]);
  const { GetSecretValueCommand, SecretsManagerClient } = await import("@aws-sdk/client-secrets-manager");
  try {
    const client = new SecretsManagerClient({ region, profile });
    const { SecretString = "" } = await client.send(new GetSecretValueCommand({ SecretId }));
    if (SecretString.length < 32) throw new Error("it is not text of at least 32 characters");
    return SecretString;
  } catch (error) {
    throw new InputError(
      `The encryption key cannot be read from the secret ${SecretId} (${messageOf(error)}). Get access to it, or set SAYSO_ENCRYPTION_KEY.`,
    );
  }
}

/** `recordedSecret` is where the deployment says that its key is. */
export async function findKey(settings: CloudSettings, recordedSecret?: string): Promise<Key> {
  const { encryptionKey, encryptionKeySecret = recordedSecret } = settings;
  if (encryptionKey) return new Key(encryptionKey);
  if (encryptionKeySecret) return new Key(await fetchSecret(encryptionKeySecret, settings));
  throw new InputError(
    "The cloud backend encrypts all that it stores. Set SAYSO_ENCRYPTION_KEY, to the same value for workers and commands. To make one: openssl rand -hex 32",
  );
}
