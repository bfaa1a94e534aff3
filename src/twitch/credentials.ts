import { Refusal } from "../refusal.ts";
import { type Account, refresh, validate } from "./oauth.ts";
import type { App } from "./settings.ts";
import { readToken, saveToken, type Token } from "./token-file.ts";
import { Trouble } from "./trouble.ts";

const EARLY_MS = 60_000;
const CHECK_MS = 5 * 60_000;
/** Twitch asks for a validation every hour. This leaves time for a second try. */
const VALID_MS = 50 * 60_000;

/** The saved login, kept fresh. It rejects with a `Refusal` if only the host can help, and else with a `Trouble`. */
export class Credentials {
  private isSaved = true;
  private renewal?: Promise<void>;
  private validatedAt = 0;
  private timer?: NodeJS.Timeout;

  private constructor(
    private readonly app: App,
    private token: Token,
  ) {}

  static async load(app: App): Promise<Credentials> {
    const token = await readToken(app.tokenFile);
    // A refresh token may work only once, so learn now whether its successor could be kept.
    await saveToken(app.tokenFile, token);
    return new Credentials(app, token);
  }

  private async replace(): Promise<void> {
    if (this.isSaved) {
      // The host may have logged in again meanwhile.
      const onDisk = await readToken(this.app.tokenFile).catch(() => this.token);
      if (onDisk.userId !== this.token.userId)
        throw new Refusal("The Twitch login is now another account's. Start Pythia again to use it.");
      this.token = { userId: onDisk.userId, ...(await refresh(this.app, onDisk.refreshToken)) };
      this.isSaved = false;
    }
    await saveToken(this.app.tokenFile, this.token).catch(({ message }: Refusal) => {
      throw new Trouble(message);
    });
    this.isSaved = true;
  }

  private async accessToken(refused?: string): Promise<string> {
    const { accessToken, expiresAt } = this.token;
    if (!this.isSaved || accessToken === refused || Date.now() > expiresAt - EARLY_MS) {
      this.renewal ??= this.replace().finally(() => {
        this.renewal = undefined;
      });
    }
    await this.renewal;
    return this.token.accessToken;
  }

  /** Makes a call with the token, and after a 401 once more with a new one. */
  async use<Result>(call: (accessToken: string) => Promise<Result>): Promise<Result> {
    const first = await this.accessToken();
    try {
      return await call(first);
    } catch (error) {
      if (!(error instanceof Trouble) || error.status !== 401) throw error;
      return call(await this.accessToken(first));
    }
  }

  async validate(): Promise<Account> {
    const account = await this.use((token) => validate(this.app, token));
    this.validatedAt = Date.now();
    return account;
  }

  validateHourly(worked: () => void, failed: (error: unknown) => void): void {
    this.timer = setInterval(() => {
      if (!this.isSaved || Date.now() - this.validatedAt >= VALID_MS) this.validate().then(worked, failed);
    }, CHECK_MS).unref();
  }

  /** To exit in the middle of a refresh would lose the login. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.renewal?.catch(() => {});
  }
}
