/** The routes of docs/http-api.md, in memory. Browser tests meet the real server. */
export class Leaderboard {
  isUp = true;
  attempts = [];
  requests = [];

  fetch = async (path, { method, body }) => {
    if (!this.isUp) throw new TypeError("refused");
    this.requests.push(`${method} ${path.replace(/attempts\/\w+/, "attempts/ID")}`);
    const reply = this.answer(method, path.split("/").slice(2), JSON.parse(body ?? "{}"));
    const json = typeof reply === "string" ? { error: { code: reply, message: reply } } : reply;
    return new Response(JSON.stringify(json), {
      status: json.error ? 409 : 200,
      headers: { Date: new Date().toUTCString() },
    });
  };

  get ranked() {
    return this.attempts
      .filter(({ record, isRemoved }) => record && !isRemoved)
      .sort((a, b) => a.score - b.score);
  }

  answer(method, [route, id], { player, date, name, record }) {
    const dayAt = (ms) => new Date(ms).toISOString().slice(0, 10);
    if (route === "daily") return { date: dayAt(Date.now()) };
    if (route === "player") {
      const own = this.ranked.filter((attempt) => attempt.player === player);
      for (const attempt of own) attempt.name = name;
      return { renamed: own.length };
    }
    if (method === "POST") {
      const known = this.attempts.find((attempt) => attempt.player === player && attempt.date === date);
      if (known) return { id: known.id };
      if (![dayAt(Date.now()), dayAt(Date.now() - 3_600_000)].includes(date)) return "day_closed";
      this.attempts.push({ id: `a${this.requests.length}`, player, date });
      return { id: this.attempts.at(-1).id };
    }
    const attempt = this.attempts.find((candidate) => candidate.id === id);
    if (!attempt) return "no_attempt";
    if (attempt.isRemoved) return "removed";
    if (method === "PUT" && !attempt.record) {
      const timeMs = Number(record.match(/(\d+) move . .\n$/)[1]);
      Object.assign(attempt, { record, name, score: timeMs });
    }
    if (!attempt.record) return "no_result";
    if (method === "PUT" && attempt.record !== record) return "already_ranked";
    if (method === "DELETE") {
      attempt.isRemoved = true;
      return { removed: true };
    }
    const rank = this.ranked.filter((other) => other.date === attempt.date).indexOf(attempt) + 1;
    return { rank, name: attempt.name, score_ms: attempt.score, moves: 0, hints: 0, total: 0, entries: [] };
  }
}
