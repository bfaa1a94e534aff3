/** A failure that may pass. Its message is Pythia's own, so it can be logged. */
export class Trouble extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** A library's message is left out, as it can quote a request. */
export function asTrouble(error: unknown): Trouble {
  if (error instanceof Trouble) return error;
  const { name, code, cause, statusCode } = (error ?? {}) as {
    name?: string;
    code?: unknown;
    cause?: { code?: string };
    statusCode?: number;
  };
  if (statusCode) return new Trouble(`status ${statusCode}`, statusCode);
  return new Trouble(cause?.code ?? (typeof code === "string" ? code : name) ?? "unknown");
}
