// The real score server on loopback, and runs to send it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const { GAME_NATIVE, SCORE_SERVER } = process.env;
const scratch = mkdtempSync(join(tmpdir(), "scores-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let [files, clients] = [0, 0];

/** @typedef {{status: number, body: Record<string, unknown>, headers: Headers}} Answer */

/** @type {() => string} */
export const newFile = () => join(scratch, String(++files));

/**
 * What a proxy would say of a client that has not been seen before. It is only ever a header.
 * @type {() => string}
 */
export const newClient = () => `2001:db8:${(++clients).toString(16)}::1`;

/**
 * A bot's run, and its score.
 * @param {number} seed
 * @param {{steps?: number, start?: object, game?: string}} [options]
 * @returns {{replay: Record<string, unknown>, score: number, file: string}}
 */
export function run(seed, { steps = 600, start = {}, game = GAME_NATIVE } = {}) {
  const file = newFile();
  const flags = ["--headless", "--bot", "--seed", seed, "--steps", steps, "--start", JSON.stringify(start), "--record", file];
  const { score } = JSON.parse(execFileSync(game, flags.map(String)));
  return { replay: JSON.parse(readFileSync(file)), score, file };
}

/**
 * Runs the server's program to its end, and gives what it printed.
 * @type {(...flags: unknown[]) => string}
 */
export const chore = (...flags) => String(execFileSync(SCORE_SERVER, flags.map(String), { stdio: "pipe" }));

export class Server {
  /** What it has printed as errors. */
  log = "";

  /**
   * @param {{after: (work: () => unknown) => void}} test
   * @param {{data?: string, game?: string, command?: string[], port?: string}} [options]
   * @returns {Promise<Server>}
   */
  static async start(test, { data = newFile(), game = GAME_NATIVE, command = [SCORE_SERVER, "--game", game], port = "0" } = {}) {
    const server = new Server();
    const [program, ...flags] = command;
    server.data = data;
    server.process = spawn(program, [...flags, "--data", data, "--port", port], { cwd: process.env.GAME_FOLDER });
    server.process.stderr.on("data", (text) => (server.log += text));
    server.ended = once(server.process, "close");
    test.after(() => server.kill());
    const [line] = await Promise.race([once(createInterface(server.process.stdout), "line"), server.ended]);
    if (typeof line !== "string") throw new Error(server.log);
    [server.address] = line.match(/http\S+/);
    return server;
  }

  /** @returns {Promise<unknown>} */
  kill() {
    this.process.kill("SIGKILL");
    return this.ended;
  }

  /**
   * @param {string} path
   * @param {RequestInit & {client?: string}} [options]
   * @returns {Promise<Answer>}
   */
  async ask(path, { client = newClient(), ...options } = {}) {
    const response = await fetch(this.address + path, { ...options, headers: { "X-Forwarded-For": client } });
    const text = await response.text();
    return { status: response.status, body: text && JSON.parse(text), headers: response.headers };
  }

  /**
   * @param {object} replay
   * @param {{name?: unknown, client?: string, version?: string, score?: number, replaces?: object}} [more]
   * @returns {Promise<Answer>}
   */
  post(replay, { client, ...fields } = {}) {
    return this.ask("/scores", { method: "POST", body: JSON.stringify({ name: "Ann", replay, ...fields }), client });
  }

  /** @type {(board?: string) => Promise<object[]>} */
  async entries(board = "all") {
    return (await this.ask(`/boards/${board}`)).body.entries;
  }
}
