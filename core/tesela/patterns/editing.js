// The entry as the lexicographer has it: DATA, and then a log of changes. The log is what is kept
// in the browser, and undoing is replaying all but its end.

const OTHER = DATA.patterns.length - 1;
const LINES = DATA.patterns.flatMap((pattern) => pattern.lines);
const SHELF = `tesela-entry ${DATA.lang} ${DATA.verb} `;
const RESCUED_LINES = 300; // For each pattern, beside those that were moved or marked.

let patterns, home, moved, exploitation;
let log = [], undone = [], stored = true;
let saved = 0; // The stamp of the last change that is in a saved file.

const CHANGES = {
  move({ runs, to }) {
    for (const line of linesOf(runs)) [home[line], moved[line]] = [to, true];
  },
  split({ runs, from, text }) {
    const slots = joined([...from.flatMap((id) => patterns[id].slots), ...usualSlots(linesOf(runs))]);
    CHANGES.move({ runs, to: patterns.push({ text, implicature: "", slots }) - 1 });
  },
  merge({ from, to }) {
    const [source, target] = [patterns[from], patterns[to]];
    CHANGES.move({ runs: runsOf(linesByPattern()[from]), to });
    source.merged = true;
    if (to === OTHER) return;
    target.implicature = [target.implicature, source.implicature].filter(Boolean).join("\n");
    target.slots = joined([...target.slots, ...source.slots]);
  },
  exploit({ runs, on }) {
    for (const line of linesOf(runs)) exploitation[line] = on;
  },
  write({ pattern, field, value }) {
    patterns[pattern][field] = value;
  },
};

/** Lines as [first, count], so that a change to thousands of them takes little room. */
function runsOf(lines) {
  const runs = [];
  for (const line of [...lines].sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last && last[0] + last[1] === line) last[1] += 1;
    else runs.push([line, 1]);
  }
  return runs;
}

const linesOf = (runs) => runs.flatMap(([first, count]) => Array.from({ length: count }, (_, n) => first + n));

/** A slot for each role that most of the lines fill. */
function usualSlots(lines) {
  const counts = new Map();
  for (const line of lines) {
    for (const [role] of LINES[line].arguments) counts.set(role, (counts.get(role) ?? 0) + 1);
  }
  return [...counts].filter(([, count]) => 2 * count > lines.length)
    .map(([role]) => ({ role, types: [], lexical_set: [] }));
}

/** One slot for each role, with all the alternatives. */
function joined(all) {
  const slots = new Map();
  for (const { role, types, lexical_set } of all) {
    const slot = slots.get(role) ?? { types: [], lexical_set: [] };
    slots.set(role, {
      role,
      types: [...new Set([...slot.types, ...types])],
      lexical_set: [...new Set([...slot.lexical_set, ...lexical_set])],
    });
  }
  return [...slots.values()];
}

function replay() {
  patterns = DATA.patterns.map((pattern) => ({ ...pattern }));
  home = DATA.patterns.flatMap((pattern, id) => pattern.lines.map(() => id));
  moved = LINES.map((line) => Boolean(line.moved));
  exploitation = LINES.map((line) => Boolean(line.exploitation));
  for (const change of log) CHANGES[change.kind](change);
}

function record(change) {
  const last = log.at(-1);
  const typing = change.kind === "write" && last?.kind === "write";
  if (typing && last.pattern === change.pattern && last.field === change.field) log.pop();
  log.push({ ...change, stamp: Math.random() + 1 });
  undone = [];
  CHANGES[change.kind](change);
  remember();
}

/** Undo, from `log` to `undone`, or redo, the other way. */
function step(from, to) {
  if (!from.length) return;
  to.push(from.pop());
  replay();
  remember();
}

/** The patterns in the order in which they are listed. */
function listed() {
  return [...[...patterns.keys()].filter((id) => id !== OTHER && !patterns[id].merged), OTHER];
}

function linesByPattern() {
  const found = patterns.map(() => []);
  home.forEach((id, line) => found[id].push(line));
  return found;
}

/** Lines that read alike have one key, and so one fate. */
function withTwins(lines) {
  const keys = new Set(lines.map((line) => LINES[line].key));
  return [...LINES.keys()].filter((line) => keys.has(LINES[line].key));
}

/** The file that `--decisions` reads. A `brief` one is small enough for the browser to keep. */
function decisions(brief = false) {
  const lines = linesByPattern();
  const write = (id) => lines[id]
    .filter((line, rank) => !brief || rank < RESCUED_LINES || moved[line] || exploitation[line])
    .map((line) => ({
      ...(brief ? { key: LINES[line].key } : LINES[line]),
      ...{ new: undefined, absent: undefined, value: undefined }, // These hold of one run only.
      moved: moved[line] || undefined,
      exploitation: exploitation[line] || undefined,
    }));
  const kept = listed().slice(0, -1).map((id) => {
    const { text, implicature, slots } = patterns[id];
    return { text, implicature, slots, lines: write(id) };
  });
  return JSON.stringify({ ...DATA.header, patterns: kept, other: write(OTHER) });
}

const lastStamp = (changes) => changes.at(-1)?.stamp ?? 0;
const unsaved = () => lastStamp(log) !== saved;

/** Keep the log for a reload, and the decisions in case this page is replaced before a save. */
function remember() {
  // If storage is full or forbidden, the page says so, and warns before it closes.
  stored = [unsaved() && decisions(true), false].some((rescue) => {
    try {
      localStorage.setItem(SHELF + DATA.page, JSON.stringify({ log, undone, saved, rescue }));
      return true;
    } catch {
      return false;
    }
  });
}

/** What the browser keeps for each page of this verb, by its key. */
function shelved() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SHELF));
    return new Map(keys.map((key) => [key, JSON.parse(localStorage.getItem(key))]));
  } catch {
    return new Map();
  }
}

function recall() {
  ({ log, undone, saved } = shelved().get(SHELF + DATA.page) ?? { log, undone, saved });
  replay();
}
