import type { Dispatcher } from "undici";

export interface Exchange {
  readonly statusCode: number;
  readonly retryAfter?: string;
  readonly text: string;
}

/** One request and its response. The library's `request` builds a stream for each body, though most are empty. */
export function exchange(dispatcher: Dispatcher, request: Dispatcher.DispatchOptions): Promise<Exchange> {
  return new Promise((resolve, reject) => {
    let statusCode = 0;
    let retryAfter: string | undefined;
    const chunks: Buffer[] = [];
    dispatcher.dispatch(request, {
      onConnect() {},
      onError: reject,
      onHeaders(status, headers) {
        statusCode = status;
        // Names and values take turns.
        const place = status < 300 ? -1 : headers.findIndex((each) => /^retry-after$/i.test(String(each)));
        if (place >= 0) retryAfter = String(headers[place + 1]);
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () =>
        resolve({ statusCode, retryAfter, text: chunks.length ? Buffer.concat(chunks).toString() : "" }),
    });
  });
}
