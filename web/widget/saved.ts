/** All that the browser keeps. Messages and a customer's token are never among it. */
interface Kept {
  /** Whose the rest is: a customer's id, or empty for a visitor. */
  owner: string;
  visitorToken?: string;
  /** The last message that they have seen. Set once there is a conversation. */
  seen?: number;
}

/** Local storage, or memory where the browser forbids it. Whatever belongs to someone else is dropped on sight. */
export class Saved {
  private kept: Kept;

  constructor(
    readonly key: string,
    owner: string,
  ) {
    this.kept = { owner };
    const stored = this.stored();
    if (stored && stored.owner !== owner) this.write({});
  }

  read(): Kept {
    const stored = this.stored();
    if (stored?.owner === this.kept.owner) this.kept = stored;
    return this.kept;
  }

  /** True once another tab has signed someone else in or out. */
  isSuperseded(): boolean {
    return (this.stored() ?? this.kept).owner !== this.kept.owner;
  }

  write(changes: Partial<Kept>): void {
    this.kept = { ...this.read(), ...changes };
    try {
      localStorage.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      // The conversation then lasts as long as the page.
    }
  }

  private stored(): Kept | null {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? 'null');
    } catch {
      return null;
    }
  }
}
