/**
 * Runs in the studio's page before its own script, and gives it `untilIdle`. Answers and news come over different
 * connections, so no time is sure to be long enough for both.
 */
export function followLine() {
  const { fetch, EventSource } = globalThis;
  const STATE = ["suite", "studio"];
  const heard = {};
  let [begun, open] = [0, 0];

  globalThis.fetch = async (...request) => {
    [begun, open] = [begun + 1, open + 1];
    try {
      const response = await fetch(...request);
      const body = await response.text();
      return Object.assign(response, { text: async () => body, json: async () => JSON.parse(body) });
    } finally {
      open--;
    }
  };
  globalThis.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      for (const name of STATE) this.addEventListener(name, ({ data }) => Object.assign(heard, { [name]: data }));
    }
  };

  /** A new stream begins with the state as it is now. */
  async function hasHeardAll() {
    const stream = new EventSource("api/studio/events");
    const told = (name) => new Promise((resolve) => stream.addEventListener(name, ({ data }) => resolve(data)));
    const now = await Promise.all(STATE.map(told));
    stream.close();
    return STATE.every((name, at) => heard[name] === now[at]);
  }

  /** Effects run after a frame has been drawn, and may ask for more. */
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => setTimeout(resolve))));

  globalThis.untilIdle = async () => {
    for (;;) {
      const before = begun;
      const isCalm = open === 0 && (await hasHeardAll());
      await drawn();
      if (isCalm && begun === before) return;
    }
  };
}
