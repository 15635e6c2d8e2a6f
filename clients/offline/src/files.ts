// Loading the module and the books, in a browser or in Node.

/** A file: where it is, or its bytes. */
export type Source = URL | Uint8Array;

/** What to do when a file of the package is not where its script looks for it. */
export const BUNDLER_ADVICE =
  "fourcast-offline loads its files from beside its script, and a bundler may have moved that. " +
  'With Vite, add "fourcast-offline" to optimizeDeps.exclude. With Next.js, add it to serverExternalPackages. ' +
  "Otherwise serve the whole of its dist/ folder, and start it while the network is up.";

/** Reads a file that comes with the package. */
export function readPackaged(url: URL): Promise<Uint8Array> {
  return read(url).catch((error: Error) => {
    throw new Error(`${error.message} ${BUNDLER_ADVICE}`, { cause: error.cause });
  });
}

export async function read(source: Source): Promise<Uint8Array> {
  if (!(source instanceof URL)) return source;
  try {
    return await bytesAt(source);
  } catch (cause) {
    throw new Error(`${source.href} cannot be loaded: ${cause instanceof Error ? cause.message : String(cause)}.`, {
      cause,
    });
  }
}

async function bytesAt(url: URL): Promise<Uint8Array> {
  // Node cannot fetch a file. Its module is not imported, since a bundler for browsers would look for it.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return files.readFile(url);

  // Vite turns a small book into a data: URL, which a strict content security policy would not let the page fetch.
  const inlined = /^data:[^,]*;base64,(.*)/.exec(url.href);
  if (inlined) return Uint8Array.from(atob(inlined[1]), (character) => character.charCodeAt(0));

  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  // The server of a single-page app answers every unknown path with the app.
  if (response.headers.get("content-type")?.startsWith("text/html")) throw new Error("the server sent a page instead");
  return new Uint8Array(await response.arrayBuffer());
}
