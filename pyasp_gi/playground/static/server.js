// Asking the server.

const TYPING_PAUSE = 150;

/** One kind of question. A new one withdraws the last, so a late answer is never shown. */
export class Channel {
  constructor(question) {
    this.question = question;
  }

  withdraw() {
    clearTimeout(this.timer);
    this.controller?.abort();
  }

  ask(fields, show) {
    this.withdraw();
    const { signal } = (this.controller = new AbortController());
    this.timer = setTimeout(async () => {
      const answer = await request(this.question, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(fields),
        signal,
      });
      if (!signal.aborted) show(answer);
    }, TYPING_PAUSE);
  }
}

export async function request(name, options) {
  try {
    return await (await fetch(`api/${name}`, options)).json();
  } catch {
    return { error: { message: "the server does not answer; is pyasp-gi serve still running?" } };
  }
}
