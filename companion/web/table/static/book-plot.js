// Each player's score over the moves. A dash, a marker and a name tell the lines apart.

import { el, refill, svg } from "./api.js";
import { msg } from "./messages.js";

const DASHES = ["none", "9 5", "2 5", "14 5 2 5", "5 5", "20 6", "9 4 2 4 2 4", "2 4 2 11"];
const MARKERS = [
  "M-6 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0z",
  "M-5.5-5.5h11v11h-11z",
  "M0-7l7.5 13h-15z",
  "M0-7.5 7.5 0 0 7.5-7.5 0z",
  "M-3.5-6h7L7 0 3.5 6h-7L-7 0z",
  "M0-8l2.4 5 5.5.6-4 3.8L5 7 0 4.2-5 7l1.1-5.6-4-3.8 5.5-.6z",
  "M0 7C-13-1-5-11 0-4 5-11 13-1 0 7z",
  "M-2.5-7h5v4.5H7v5H2.5V7h-5V2.5H-7v-5h4.5z",
];
const LABEL_GAP = 19;

const last = (list) => list[list.length - 1];
const marker = (n, x, y) => svg("path", { class: "marker", d: MARKERS[n], transform: `translate(${x} ${y})` });
const line = (n, d) => svg("path", { class: "line", d, "stroke-dasharray": DASHES[n] });

/** From 0, in steps of 1, 2 or 5 times a power of ten. */
function ticks(most, room) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / room)));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => most / each <= room);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, n) => n * step);
}

/** Heights as near to those wanted as leaves each label clear of the next. */
function spread(wanted, lowest) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [];
  let above = -Infinity;
  order.forEach((n, rank) => {
    const floor = lowest - (order.length - 1 - rank) * LABEL_GAP;
    above = placed[n] = Math.min(Math.max(wanted[n], above + LABEL_GAP), floor);
  });
  return placed;
}

/** A last digit is kept, since that is all that tells Player 1 from Player 2. */
function shortened(name, most) {
  const letters = [...name];
  const [digit] = name.match(/\d?$/);
  return letters.length > most ? `${letters.slice(0, most - 1 - digit.length).join("")}…${digit}` : name;
}

function draw({ label, series }, names, width) {
  const height = width < 500 ? 300 : 360;
  const labels = names.map((name) => shortened(name, width < 500 ? 6 : 12));
  const [left, top, bottom] = [32, 16, height - 46];
  const right = width - 34 - 10 * Math.max(...labels.map((each) => [...each].length));
  const moves = Math.max(1, series[0].length - 1);
  const levels = ticks(Math.max(1, ...series.map((scores) => Math.max(...scores))), 6);
  const x = (move) => left + ((right - left) * move) / moves;
  const level = (score) => bottom - ((bottom - top) * score) / last(levels);
  // Players often have the same score, and one line would hide the other.
  const apart = Math.min(3.5, (level(0) - level(1)) / (2 * series.length));
  const y = (score, n) => level(score) + (n - (series.length - 1) / 2) * apart;
  const ends = spread(series.map((scores, n) => y(last(scores), n)), bottom + 6);
  const marks = Math.max(1, Math.round((right - left) / 150));

  const player = (scores, n) => {
    const steps = scores.map((score, move) => (move && score !== scores[move - 1] ? `H${x(move)}V${y(score, n)}` : ""));
    const marked = Array.from({ length: marks }, (_, k) => (moves * (k + (n + 0.5) / series.length)) / marks);
    return svg("g", { class: `series seat-${n + 1}` },
      line(n, `M${left} ${y(scores[0], n)}${steps.join("")}H${right}`),
      marked.map((move) => marker(n, x(move), y(scores[Math.floor(move)], n))),
      svg("path", { class: "leader", d: `M${right} ${y(last(scores), n)}L${right + 18} ${ends[n]}` }),
      marker(n, right + 18, ends[n]),
      svg("text", { x: right + 30, y: ends[n] }, labels[n]));
  };
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": msg("{score}, as a graph. The list and table below give its numbers.", { score: label }) },
    levels.map((score) => [
      svg("path", { class: "grid", d: `M${left} ${level(score)}H${right}` }),
      svg("text", { class: "level", x: left - 8, y: level(score) }, score),
    ]),
    ticks(moves, Math.max(2, (right - left) / 60)).filter((move) => move <= moves)
      .map((move) => svg("text", { class: "move", x: x(move), y: bottom + 22 }, move)),
    svg("text", { class: "move", x: (left + right) / 2, y: height - 7 }, msg("Moves")),
    series.map(player));
}

function key(scores, n, name) {
  const most = Math.max(...scores);
  const facts = { name: el("b", {}, el("bdi", {}, name)), first: scores[0], last: last(scores), most, move: scores.indexOf(most) };
  const told = most > Math.max(facts.first, facts.last)
    ? msg("{name} began with {first}, reached {most} at move {move} and ended with {last}.", facts)
    : msg("{name} began with {first} and ended with {last}.", facts);
  return el("li", {},
    svg("svg", { class: `series seat-${n + 1}`, viewBox: "0 -10 72 20", "aria-hidden": "true" }, line(n, "M0 0H64"), marker(n, 63, 0)),
    el("span", {}, told));
}

function numbers({ label, series }, names) {
  const changes = [...series[0].keys()].filter((move) => series.some((scores) => scores[move] !== scores[move - 1]));
  return el("details", {},
    el("summary", {}, msg("As a table")),
    el("div", { class: "wide", tabindex: 0, role: "group", "aria-labelledby": "changes" },
      el("table", {},
        el("caption", { id: "changes" }, msg("{score} after each move that changed anybody's", { score: label })),
        el("thead", {}, el("tr", {}, [msg("Move"), ...names].map((name) => el("th", { scope: "col" }, name)))),
        el("tbody", {}, changes.map((move) =>
          el("tr", {}, el("th", { scope: "row" }, move), series.map((scores) => el("td", {}, scores[move]))))))));
}

/** It is drawn at its real width, so that its lettering is as large on a phone as on a TV. */
export function plot(scores, names) {
  const frame = el("div", { class: "plot", "data-keep": true, "data-key": JSON.stringify([scores, names]) });
  let drawn = 0;
  new ResizeObserver(() => requestAnimationFrame(() => {
    const width = frame.clientWidth;
    if (width && width !== drawn) refill(frame, draw(scores, names, (drawn = width)));
  })).observe(frame);
  return [frame, el("ul", { class: "key" }, scores.series.map((each, n) => key(each, n, names[n]))), numbers(scores, names)];
}
