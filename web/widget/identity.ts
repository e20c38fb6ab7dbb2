import { Saved } from './saved';
import { type Call, RequestFailure, type Server } from './server';
import type { TokenSource } from './types';

/** Only tells one login from another; the server checks the signature. */
export function ownerOf(token: string | null | undefined): string {
  if (!token) return '';
  try {
    return String(JSON.parse(atob((token.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/'))).sub);
  } catch {
    return 'unreadable';
  }
}

export async function tokenFrom(source: TokenSource): Promise<string | undefined> {
  return (typeof source === 'function' ? await source() : source) || undefined;
}

/** Calls the server as one customer or visitor. */
export class Identity {
  readonly owner: string;
  readonly saved: Saved;
  private minting: Promise<string> | undefined;

  constructor(
    private readonly server: Server,
    public source: TokenSource,
    public token: string | undefined,
  ) {
    this.owner = ownerOf(token);
    this.saved = new Saved(`xiaoer:${server.base}:${server.shop}`, this.owner);
  }

  /** A token that has run out is replaced once, where that is possible. */
  async fetch(path: string, call: Call = {}): Promise<Response> {
    const send = (token: string): Promise<Response> =>
      this.server.fetch(path, { ...call, headers: { ...call.headers, authorization: `Bearer ${token}` } });
    const token = this.token ?? (await this.visitorToken());
    try {
      return await send(token);
    } catch (error) {
      const fresh = error instanceof RequestFailure && error.status === 401 && (await this.replace(token));
      if (!fresh) throw error;
      return send(fresh);
    }
  }

  private async replace(refused: string): Promise<string | undefined> {
    if (!this.token) return this.visitorToken(refused);
    const fresh = await tokenFrom(this.source);
    if (fresh === refused || ownerOf(fresh) !== this.owner) return undefined;
    this.token = fresh;
    return fresh;
  }

  private async visitorToken(refused?: string): Promise<string> {
    const { visitorToken } = this.saved.read();
    if (visitorToken && visitorToken !== refused) return visitorToken;
    this.minting ??= this.server
      .json<{ token: string }>('visitors', { body: {} })
      .then(({ token }) => {
        if (!this.saved.isSuperseded()) this.saved.write({ visitorToken: token, seen: undefined });
        return token;
      })
      .finally(() => {
        this.minting = undefined;
      });
    return this.minting;
  }
}
