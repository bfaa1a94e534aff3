// The one HTTP server, on which front ends put their routes.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { Refusal } from "../refusal.ts";

export type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const SLOW_CLIENT_MS = 5000;
const LIMITS = { headersTimeout: SLOW_CLIENT_MS, requestTimeout: SLOW_CLIENT_MS, connectionsCheckingInterval: 1000 };

export function send(response: ServerResponse, status: number, json?: unknown): void {
  if (response.headersSent) return;
  // After a refusal, the rest of the request is not worth reading.
  const headers = json ? { "content-type": "application/json" } : status >= 400 ? { connection: "close" } : {};
  response.writeHead(status, headers).end(json ? JSON.stringify(json) : undefined);
}

export const onlyReads = ({ method }: IncomingMessage): boolean => method === "GET" || method === "HEAD";

export class Web {
  private readonly routes = new Map<string, Route>();
  private server?: Promise<Server>;

  constructor(
    private readonly host: string,
    private readonly port: number,
    health: () => Promise<unknown>,
  ) {
    // Always 200: a replica answers questions without its database, so it must not be restarted or left out for that.
    this.routes.set("/healthz", async (request, response) =>
      onlyReads(request) ? send(response, 200, await health()) : send(response, 404),
    );
  }

  private async listen(): Promise<Server> {
    const server = createServer(LIMITS, (request, response) => {
      const route = this.routes.get(request.url?.split("?")[0] ?? "");
      return route ? route(request, response) : send(response, 404);
    });
    // Longer than a proxy keeps an idle connection, so that it never reuses one that is closing.
    server.keepAliveTimeout = 65_000;
    await once(server.listen(this.port, this.host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
      const why = code === "EADDRINUSE" ? "it is in use" : code;
      throw new Refusal(`Cannot listen on port ${this.port} of ${this.host}: ${why}. Check PORT and HOST.`);
    });
    return server;
  }

  /** The first route starts the server. Returns the route's address. */
  async add(path: string, route: Route): Promise<string> {
    this.routes.set(path, route);
    this.server ??= this.listen();
    await this.server;
    return `http://${this.host}:${this.port}${path}`;
  }

  remove(path: string): void {
    this.routes.delete(path);
  }

  /** Stops once the open requests are answered. */
  async close(): Promise<void> {
    const server = await this.server?.catch(() => undefined);
    if (!server) return;
    const sweeping = setInterval(() => server.closeIdleConnections(), 50);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweeping);
  }
}
