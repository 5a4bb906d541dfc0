import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const [NONCE_END, TAG_END] = [12, 28];

/** What is encrypted with a `label` opens only with the same one, so it cannot be passed off as something else. */
export function encrypt(key: Buffer, plain: Uint8Array, label = ""): Buffer {
  const nonce = randomBytes(NONCE_END);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(label));
  const body = Buffer.concat([cipher.update(plain), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]);
}

export function decrypt(key: Buffer, sealed: Uint8Array, label = ""): Buffer {
  const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_END), { authTagLength: TAG_END - NONCE_END });
  decipher.setAAD(Buffer.from(label)).setAuthTag(sealed.subarray(NONCE_END, TAG_END));
  return Buffer.concat([decipher.update(sealed.subarray(TAG_END)), decipher.final()]);
}
