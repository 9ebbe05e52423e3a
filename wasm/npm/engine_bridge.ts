// Carries lines between the page and the user's engine, for `footfall serve` and for `npm start`.
// web/src/live/connection.ts is the other end.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { type EngineOptions, EngineProcess, type Reply } from './engine_process.js';
import { onWindows } from './shell.js';

/** With no lines, it asks for the tab's engine to be stopped. */
interface Question {
  tab: string;
  tick: number;
  lines: string[];
}

const ENGINE_PATH = '/engine';
const SECRET_HEADER = 'x-footfall-secret';
/** Any other name that leads here is one that some site has pointed at this machine. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const LONGEST_QUESTION_BYTES = 256 << 20;
/** A tab that closes stops its engine. One that crashes cannot, so the engine that has waited longest makes room. */
const MOST_ENGINES = 8;
const INTERRUPTED = 130;

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { 'content-type': 'text/plain', connection: 'close' }).end(`${why}\n`);
}

function isQuestion(value: unknown): value is Question {
  const { tab, tick, lines, ...rest } = Object(value);
  const areLines = Array.isArray(lines) && lines.every((line) => typeof line === 'string' && /^\{[^\r\n]*$/.test(line));
  return typeof tab === 'string' && Number.isInteger(tick) && tick >= 0 && areLines && Object.keys(rest).length === 0;
}

/** Each tab has a process of its own, which is started when the tab first sends a scenario. */
export class EngineBridge {
  readonly #options: EngineOptions;
  readonly #secret = Buffer.from(randomBytes(24).toString('hex'));
  /** By tab, with the most recently asked last. */
  readonly #engines = new Map<string, EngineProcess>();

  constructor(options: EngineOptions) {
    this.#options = options;
    // Elsewhere each shell has a watcher that does this.
    if (onWindows) {
      process.once('SIGINT', () => process.exit(INTERRUPTED)).once('exit', () => this.stopAll());
    }
  }

  /** The page, told that there is an engine and how to be let in. */
  introduce(html: string): string {
    const command = this.#options.command.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    const tag = `<meta name="footfall-engine" content="${this.#secret}" data-command="${command}" />`;
    return html.replace('<title>', (title) => tag + title);
  }

  /** To be given every request. It calls `next` for those that are for the page's own files. */
  handle(request: IncomingMessage, response: ServerResponse, next: () => void): void {
    response.setHeader('x-frame-options', 'DENY');
    if (!LOOPBACK_HOST.test(request.headers.host ?? '')) {
      refuse(response, 403, 'This server answers only at localhost.');
    } else if (request.url !== ENGINE_PATH) {
      next();
    } else if (request.method !== 'POST' || !this.#isFromPage(request)) {
      refuse(response, 403, 'The engine answers only the page that this server served.');
    } else if (!(Number(request.headers['content-length']) <= LONGEST_QUESTION_BYTES)) {
      refuse(response, 413, 'A scenario for the engine can be 256 MB at most.');
    } else {
      this.#serve(request, response).catch((error) => refuse(response, 500, String(error)));
    }
  }

  stopAll(): void {
    for (const tab of this.#engines.keys()) {
      this.#stop(tab);
    }
  }

  #isFromPage({ headers }: IncomingMessage): boolean {
    const given = Buffer.from(String(headers[SECRET_HEADER]));
    const knowsSecret = given.length === this.#secret.length && timingSafeEqual(given, this.#secret);
    return knowsSecret && headers.origin === `http://${headers.host}`;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const question = await json(request).catch(() => undefined);
    if (isQuestion(question)) {
      const reply = JSON.stringify(await this.#answer(question));
      response.writeHead(200, { 'content-type': 'application/json' }).end(reply);
    } else {
      refuse(response, 400, 'A request has a tab, a tick and lines of JSON, and nothing else.');
    }
  }

  /** No rows and no trouble means that the run to go on with is gone, and the page must begin it again. */
  async #answer({ tab, tick, lines }: Question): Promise<Reply> {
    if (lines.length === 0 || this.#engines.get(tab)?.busy) {
      this.#stop(tab);
    }
    if (lines.length === 0 || (tick > 0 && this.#engines.get(tab)?.nextTick !== tick)) {
      return { rows: [] };
    }
    const engine = this.#engineOf(tab);
    const reply = await engine.ask(tick, lines);
    if (reply.trouble?.kind === 'fault' && this.#engines.get(tab) === engine) {
      this.#engines.delete(tab);
    }
    return reply;
  }

  #engineOf(tab: string): EngineProcess {
    const engine = this.#engines.get(tab) ?? new EngineProcess(this.#options);
    this.#engines.delete(tab);
    this.#engines.set(tab, engine);
    for (const idle of [...this.#engines.keys()].slice(0, -MOST_ENGINES)) {
      this.#stop(idle);
    }
    return engine;
  }

  #stop(tab: string): void {
    this.#engines.get(tab)?.stop();
    this.#engines.delete(tab);
  }
}
