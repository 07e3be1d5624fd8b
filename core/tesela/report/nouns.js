// What the other scripts share: the page's types and nouns, and ways to speak of them.
const byId = (id) => document.getElementById(id);
const setup = JSON.parse(byId("setup").textContent);
const types = new Map(setup.types.map(([name, parent, label]) => [name, { parent, label }]));
const [articles, segments, marks] = ["article", ".segment", "mark"].map((kind) => [...document.querySelectorAll(kind)]);
const NO_TYPE = "UNKNOWN";

const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const announce = (name) => document.dispatchEvent(new Event(name));

// Text only ever enters the page as a text node, never as markup.
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
const muted = (tag, text) => element(tag, { className: "muted" }, text);

// A type and the types above it, nearest first, without a root that all of them share.
function lineage(type) {
  const line = [type];
  for (let above; (above = types.get(line.at(-1))?.parent) && above !== setup.root; ) line.push(above);
  return line;
}
const known = [...new Set([...types.keys(), ...marks.map((mark) => mark.dataset.type), NO_TYPE])];
const below = (type) => known.filter((name) => name !== setup.root && lineage(name)[1] === type);
const tops = below(undefined);
const colour = (type, rank) =>
  types.has(type) && rank >= 0 ? `c${rank % setup.colours} line${Math.floor(rank / setup.colours) % 3}` : "plain";

// An article's id, text and notes are parsed when they are first needed.
const parsed = new WeakMap();
function dataOf(article) {
  if (!parsed.has(article)) parsed.set(article, JSON.parse(article.querySelector(".notes").textContent));
  return parsed.get(article);
}
function noteOf(mark) {
  const [start, end, confidence, title, votes, grounds] = dataOf(mark.closest("article")).notes[mark.dataset.note];
  return { start, end, confidence, title, votes, grounds };
}

// A letter does what a button does, wherever the reader is not typing.
function shortcut(letter, action) {
  document.addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() !== letter || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches("input[type=search], select:not(#order)")) return;
    event.preventDefault();
    action();
  });
}
