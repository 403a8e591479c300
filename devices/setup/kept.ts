/** A value of this page's that the browser keeps. Where its storage is off or full, the page does without. */
export interface Kept<Value> {
  get(): Value | undefined;
  set(value?: Value): void;
}

export function kept<Value>(storage: 'localStorage' | 'sessionStorage', name: string): Kept<Value> {
  const key = `hivecade:${new URL('.', location.href).pathname}:${name}`;
  return {
    get(): Value | undefined {
      try {
        return JSON.parse(window[storage].getItem(key) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value): void {
      try {
        // Removed first, so that an older value does not outlive one that is refused.
        window[storage].removeItem(key);
        if (value !== undefined) window[storage].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}
