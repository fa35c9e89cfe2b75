import { Refusal } from "./api.js";
import { applyChange } from "./changes.js";
import { getsNotices } from "./device.js";
import { inPageLanguage, t } from "./i18n.js";
import { newId } from "./ids.js";

/**
 * `unavailable`: the server cannot save. `closed`: it has sent this device away, after an error frame that says why.
 * @typedef {"connecting" | "online" | "offline" | "unavailable" | "closed"} Status
 */
/** @typedef {{text: string, resolve: (frame: any) => void, reject: (refusal: Refusal) => void}} Pending */

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 4_000;
const CONNECT_WITHIN_MS = 10_000;
const FIRST_RETRY_MS = 300;
const SLOWEST_RETRY_MS = 5_000;
const RESEND_AFTER_MS = 1_500;
/** A page that gets notices says this often that it is in view, and counts as gone after twice as long. */
const IN_VIEW_EVERY_MS = 5_000;
const FINAL_CLOSE_CODES = [4403, 4404];
/** More than one, since a server that is starting answers a request a moment after it has failed a socket. */
const FAILURES_THAT_MEAN_BLOCKED = 3;
const BLOCKED = t(
  "The server answers, but something is blocking the live connection to it. Try another browser or network, switch off any VPN or iCloud Private Relay, or open the server by its name instead of its number.",
);

/** A socket that mends itself, and sends each command until it is answered. */
export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** Why it cannot connect, where that is not the signal: a sentence to show. */
  problem = "";
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** This socket's latest state, as text so that nothing that a page does to its frame can alter it. */
  #state = "";
  #changes = 0;
  #failures = 0;
  #failuresWhileReachable = 0;
  #awaiting = false;
  #timer = 0;
  #inViewTimer = setInterval(() => getsNotices() && !document.hidden && this.#sayIfInView(), IN_VIEW_EVERY_MS);
  #path;
  #listener;
  #listening = new AbortController();

  /**
   * @param {string} path Such as `/ws/ROOM`.
   * @param {{onframe: (frame: any) => void, onstatus?: (status: Status) => void}} listener
   *   `onframe` gets every frame that is not a pong, nor the error, hint or answer to a command.
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    const options = { signal: this.#listening.signal };
    // A locked phone loses its socket, at times with no close event.
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe(), options);
    document.addEventListener("visibilitychange", () => this.#sayIfInView(), options);
    addEventListener("pageshow", () => this.#probe(), options);
    addEventListener("online", () => this.#probe(), options);
    addEventListener("offline", () => this.#lost(), options);
    this.reconnect();
  }

  /**
   * Resolves with the frame that acknowledges or answers it, however many reconnections that takes.
   * @param {{type: string, id?: string} & Record<string, unknown>} message Given an id if it has none.
   * @returns {Promise<any>} Rejects with a `Refusal`.
   */
  send(message) {
    const id = message.id ?? newId();
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { text: JSON.stringify({ ...message, id }), resolve, reject });
      this.#resend(id);
    });
  }

  /** Sends something that gets no answer, and is not worth sending late. @param {object} message */
  tell(message) {
    if (this.#open) this.#socket?.send(JSON.stringify(message));
  }

  /** Starts afresh, as is needed once the device's cookie has changed. */
  reconnect() {
    this.#hangUp();
    const address = new URL(inPageLanguage(this.#path), location.origin.replace("http", "ws"));
    address.searchParams.set("changes", "1");
    const socket = new WebSocket(address.href);
    socket.onopen = () => {
      if (document.hidden || getsNotices()) this.#sayIfInView();
      for (const id of this.#pending.keys()) this.#resend(id);
    };
    socket.onmessage = (event) => this.#read(event.data);
    socket.onclose = ({ code }) => (FINAL_CLOSE_CODES.includes(code) ? this.close() : this.#lost());
    this.#socket = socket;
    this.#changes = 0;
    this.#awaiting = true;
    this.#after(CONNECT_WITHIN_MS, () => this.#lost());
  }

  /** Carries on at another path, with the commands that are still unanswered. @param {string} path */
  moveTo(path) {
    this.#path = path;
    this.reconnect();
  }

  close() {
    this.#listening.abort();
    clearInterval(this.#inViewTimer);
    this.#hangUp();
    this.#become("closed");
  }

  get #open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {string} id */
  #resend(id) {
    const pending = this.#pending.get(id);
    if (pending && this.#open) this.#write(pending.text);
  }

  /** @param {string} text */
  #write(text) {
    this.#socket?.send(text);
    if (!this.#awaiting) this.#after(ANSWER_WITHIN_MS, () => this.#lost());
    this.#awaiting = true;
  }

  /** The server sends no notice about a page that is in view, and a hidden tab keeps its socket. */
  #sayIfInView() {
    const whileShown = getsNotices() ? (2 * IN_VIEW_EVERY_MS) / 1000 : null;
    this.tell({ type: "in_view", seconds: document.hidden ? 0 : whileShown });
  }

  #probe() {
    if (this.#open) this.#write('{"type":"ping"}');
    else if (this.status === "offline") this.reconnect();
  }

  /** Listeners get whole frames only. After a gap in the changes, a new socket starts from a whole one. @param {string} text */
  #read(text) {
    let frame = JSON.parse(text);
    if (frame.type === "state") {
      this.#state = text;
    } else if (frame.type === "change") {
      if (frame.no !== ++this.#changes) return this.reconnect();
      const state = applyChange(JSON.parse(this.#state), frame.change);
      this.#state = JSON.stringify(state);
      frame = { ...state, ack: frame.ack };
    }
    this.#heard(frame);
  }

  /** @param {any} frame */
  #heard(frame) {
    this.#awaiting = false;
    this.#after(PING_EVERY_MS, () => this.#probe());
    this.#failuresWhileReachable = 0;
    if (frame.type === "pong") return;
    const id = frame.ack ?? frame.id;
    const pending = this.#pending.get(id);
    // A server that turns a socket away for a while says why, in answer to no command, and then closes it.
    if (frame.code === "rate_limited" && !id && this.status !== "online") return this.#become("offline", frame.message);
    if (frame.type === "error" && ["unavailable", "rate_limited"].includes(frame.code)) {
      if (frame.code === "unavailable") this.#become("unavailable");
      setTimeout(() => this.#resend(id), RESEND_AFTER_MS);
      return;
    }
    this.#pending.delete(id);
    if (pending || frame.type !== "error") this.#failures = 0;
    const stillUnsaved = this.status === "unavailable" && this.#pending.size > 0;
    if (this.#failures === 0 && !stillUnsaved) this.#become("online");
    if (frame.type === "error") pending?.reject(new Refusal(frame));
    else pending?.resolve(frame);
    if (!pending || frame.ack) this.#listener.onframe(frame);
  }

  #lost() {
    this.#hangUp();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, SLOWEST_RETRY_MS);
    // The jitter keeps a restarted server from meeting every phone at once.
    this.#after(wait * (0.5 + Math.random()), () => this.reconnect());
    this.#become("offline", this.problem);
    if (this.#failures > 1) this.#checkIfBlocked();
  }

  /** A browser does not say why a socket failed, but a plain request shows whether the server is there. */
  async #checkIfBlocked() {
    const answer = await fetch("/healthz").catch(() => null);
    if (this.status !== "offline") return;
    this.#failuresWhileReachable = answer?.ok ? this.#failuresWhileReachable + 1 : 0;
    if (!answer?.ok) this.#become("offline");
    else if (this.#failuresWhileReachable >= FAILURES_THAT_MEAN_BLOCKED) this.#become("offline", BLOCKED);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} delay @param {() => void} then */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  /** @param {Status} status */
  #become(status, problem = "") {
    if (status === this.status && problem === this.problem) return;
    this.status = status;
    this.problem = problem;
    this.#listener.onstatus?.(status);
  }
}
