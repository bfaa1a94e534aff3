// The part of irc-framework that Pythia uses. The library has no types of its own.
declare module "irc-framework" {
  export interface Message {
    /** In capitals, or three digits. */
    readonly command: string;
    readonly params: readonly string[];
    readonly tags: Readonly<Record<string, string | undefined>>;
    /** Each of these three is empty if the sender has none, as a server has no nick. */
    readonly nick: string;
    readonly ident: string;
    readonly hostname: string;
  }

  interface Options {
    host: string;
    port: number;
    tls: boolean;
    rejectUnauthorized: boolean;
    nick: string;
    username: string;
    gecos: string;
    password?: string;
    account: { account?: string; password?: string };
    sasl_disconnect_on_fail: boolean;
    version: null;
    auto_reconnect: boolean;
    /** Both in seconds. */
    ping_interval: number;
    ping_timeout: number;
  }

  type RawHandler = (command: string, message: Message, line: string, client: Client, next: () => void) => void;

  export class Client {
    readonly network: {
      readonly cap: { isEnabled(name: string): boolean };
      supports(name: string): unknown;
    };
    readonly connection: { end(lastLine: string | undefined, isAbrupt: boolean): void };
    connect(options: Options): void;
    use(plugin: (client: Client, raw: { use(handler: RawHandler): void }) => void): void;
    on(event: "socket close", listener: (error: Error | false) => void): void;
    on(event: "sasl failed", listener: (failure: { reason: string; message?: string }) => void): void;
    on(event: "ping timeout", listener: () => void): void;
    /** Sends the line as it is, line breaks included. */
    raw(line: string): void;
    /** By the server's CASEMAPPING. */
    caseLower(name: string): string;
  }
}
