import { hash, randomBytes, randomUUID } from 'node:crypto';

/** Starts with the time, so that new rows land at the end of their index. */
export function newId(prefix: string): string {
  return `${prefix}_${Date.now().toString(36)}${randomUUID().slice(-12)}`;
}

export function newSecret(prefix: string): string {
  return `${prefix}_${randomBytes(24).toString('base64url')}`;
}

export function digest(content: string | Uint8Array): string {
  return hash('sha256', content);
}
