// What `examples/pack.rs` writes before the worker's own code, and what `src/` exports.

/** The SHA-256 of each file of the site, by its path. */
declare const FILES: Record<string, string>;
declare const GLUES: Record<string, () => Glue>;

interface Glue {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  unpack(packed: Uint8Array, known?: Uint8Array): Uint8Array<ArrayBuffer>;
  Site: new (worker: object, address: string, file: Uint8Array, notes: string) => Site;
}

interface Site {
  answer(method: string, query: string, kind: string, body: Uint8Array, refusal?: string): Promise<Reply>;
  changes(): Changes | undefined;
}

interface Reply {
  status: number;
  headers: [string, string][];
  body?: Uint8Array<ArrayBuffer>;
  next_event(): Promise<string | undefined>;
  free(): void;
}

interface Changes {
  count: number;
  blocks: Map<number, Uint8Array>;
  notes: string;
  free(): void;
}
