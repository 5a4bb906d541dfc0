// What the results of a run come to.

export const LEAST_DECIDED = 0.9;

export function figuresOf(results) {
  const count = (wanted, among = results) => among.filter(({ outcome }) => outcome === wanted).length;
  const share = (among) => (among.length > 0 ? count("right", among) / among.length : 1);
  return {
    sentences: results.length,
    falsePasses: count("false pass"),
    wrongRows: count("wrong row"),
    falseAlarms: count("false alarm"),
    undecided: count("undecided"),
    notUnderstood: count("not understood"),
    /** The share of the true sentences that passed. One that is not understood counts against it. */
    trueDecided: share(results.filter(({ holds }) => holds)),
    falseDecided: share(results.filter(({ holds }) => !holds)),
  };
}

const HEADINGS = [
  "sentences",
  "false pass",
  "wrong row",
  "false alarm",
  "undecided",
  "not understood",
  "true passed",
  "false failed",
];

export function tableOf(results, key) {
  const line = (name, cells) =>
    name.padEnd(22) + cells.map((cell, at) => String(cell).padStart(HEADINGS[at].length + 2)).join("");
  const names = key ? [...new Set(results.map((result) => result[key]))].sort() : ["all"];
  const rows = names.map((name) => {
    const { trueDecided, falseDecided, ...counts } = figuresOf(
      results.filter((result) => !key || result[key] === name),
    );
    return line(name, [
      ...Object.values(counts),
      ...[trueDecided, falseDecided].map((share) => `${(share * 100).toFixed(1)}%`),
    ]);
  });
  return [line(key ?? "", HEADINGS), ...rows].join("\n");
}

export function describeMiss({ outcome, page, kind, holds, text, status, message, isAction, fires, firings }) {
  const fired =
    isAction || firings.length > 0
      ? `\n    should fire: ${fires ?? "nothing"}; fired: ${firings.join(", ") || "nothing"}`
      : "";
  const said = status === "not understood" ? "" : `\n    ${status}${message ? `: ${message}` : ""}`;
  return `${outcome} [${page}] (${kind}, ${holds}) ${text}${said}${fired}`;
}
