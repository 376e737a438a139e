// The words round the stage: whose turn, what happened, how everybody stands, and who won.

import { el, refill } from "./api.js";
import { badge, icon } from "./art.js";
import { elapsed, wait } from "./clock.js";
import { listed, msg, plural } from "./messages.js";
import { tonight, winsOf } from "./series.js";
import { range } from "./track.js";

const part = (id) => document.getElementById(id);

/** Unchanged words are left alone, so that a screen reader does not say them twice. */
function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const spills = (node) => node.scrollHeight > node.clientHeight + 2 || node.scrollWidth > node.clientWidth + 1;

/** Shrinks the words that have a fixed room until they fit it, as far as stays readable. */
export function fit() {
  for (const node of document.querySelectorAll("#who, #ask, #news, .podium p, #lesson-words")) {
    for (let tenths = 10; tenths >= 6; tenths--) {
      node.style.setProperty("--fit", tenths / 10);
      if (!spills(node)) break;
    }
  }
}

function whoRuns({ state, clock: { early } }) {
  if (early.length > 2) return plural("Only {n} runner, RUN!", "Only {n} runners, RUN!", { n: early.length });
  return msg("Only {others}, RUN!", { others: listed(early.map((seat) => state.players[seat - 1].name)) });
}

function headline(snapshot, view) {
  const { state, scene, ask, countdown, clock, round, briefing } = snapshot;
  if (!state) return [msg("Who wants to play?"), msg("Pick a game on the box, or on a phone.")];
  if (countdown) return [msg("Get ready…"), `${countdown}`];
  if (scene === "turn") return [state.players[state.turn - 1]?.name ?? "", ask];
  if (scene === "race" && wait(snapshot, 0)) return [clock.running ? msg("Head start") : msg("Paused"), whoRuns(snapshot)];
  if (scene === "race") return [clock.running ? msg("RUN!") : msg("Paused"), ask || view.goal()];
  if (scene === "ready") return [msg("Round {n}", { n: round }), briefing.length ? ask : msg("Everybody ready?")];
  return [msg("Game over"), ask];
}

function notice({ state, in_menu, can_use_menu, last_lap }) {
  if (state ? in_menu : !can_use_menu) return msg("The box is in its menu");
  return last_lap && !state.over ? msg("Last lap before bed!") : "";
}

function player(snapshot, view, each, n) {
  const { state, beats } = snapshot;
  const standing = each.left ? { note: msg("Gone to bed"), tally: [icon("bed")], out: true } : view.standing(snapshot, n);
  const current = !beats && snapshot.scene === "turn" && state.turn === n + 1;
  return el("li", { class: `player${standing.out ? " out" : ""}`, "aria-current": current && "true" },
    badge(n + 1, each),
    el("span", { class: "about" },
      el("b", {}, el("bdi", {}, each.name)),
      el("span", { class: "unseen" }, `, ${each.emblem_name}, ${standing.said ?? ""}, `),
      el("small", {}, standing.note),
    ),
    winsOf(snapshot, n),
    el("span", { class: "tally", "aria-hidden": "true" }, standing.tally),
  );
}

function celebrate(snapshot) {
  const { state, scene, ask, beats, step, winners, series, seats } = snapshot;
  const party = part("party");
  party.hidden = scene !== "ending" || Boolean(beats);
  const look = JSON.stringify([step, ask, series, seats]);
  if (party.hidden || party.look === look) return;
  party.look = look;
  const confetti = range(winners.length ? 48 : 0).map((n) => {
    const scrap = el("i", { class: `seat-${(n % 8) + 1}` });
    scrap.style.cssText = `left: ${(n * 37) % 100}%; top: ${(n * 61 + n * n) % 97}%; --tilt: ${n * 47}deg; animation-delay: ${-n * 0.23}s`;
    return scrap;
  });
  refill(party, confetti, el("div", { class: series ? "podium tallied" : "podium" },
    icon(winners.length ? "crown" : "bed"),
    el("div", { class: winners.length > 3 ? "winners many" : "winners" }, winners.map((seat) => badge(seat, state.players[seat - 1]))),
    el("p", {}, ask),
    tonight(snapshot),
  ));
}

let retelling;

export function tell(snapshot, view) {
  const { state, scene, brief, clock, board_name, title = "" } = snapshot;
  // The headline must change as the stage's count ends, however late the next snapshot is.
  clearTimeout(retelling);
  const headStart = clock?.running && wait(snapshot, 0);
  if (headStart) retelling = setTimeout(tell, (clock.head_start - elapsed(snapshot)) * 1000, snapshot, view);
  // The box has settled the move already, but the table has yet to see it happen.
  const acting = snapshot.beats && view.actingOut(snapshot);
  const [who, ask] = acting ? [acting.heading, acting.ask] : headline(snapshot, view);
  const mover = scene === "turn" && !acting && state.players[state.turn - 1];
  const latest = headStart ? msg("Everybody else, wait!") : brief?.news;
  const news = acting ? acting.news : latest || (state ? msg("Let's play!") : "");
  const story = (brief?.story ?? []).filter(Boolean);

  document.title = `${board_name || title || msg("Table")} · Zombieland Companion`;
  write(part("title"), title || "Zombieland Companion");
  write(part("board-name"), board_name ?? "");
  write(part("who"), who);
  write(part("ask"), ask);
  write(part("news"), news);
  write(part("notice"), notice(snapshot));
  part("mover").dataset.nudged = Boolean(mover && snapshot.nudged);
  refill(part("mover"), mover ? badge(state.turn, mover) : icon(acting ? acting.picture : snapshot.winners?.length ? "crown" : "zombie"));
  refill(part("players"), (state?.players ?? []).map((each, n) => player(snapshot, view, each, n)));
  part("players").dataset.crowd = state?.players.length > 5;
  celebrate(snapshot);
  fit();
  if (acting || (story[story.length - 1] === news && !spills(part("news")))) story.pop();
  refill(part("story"), story.reverse().map((line) => el("li", {}, line)));
  part("tale").hidden = !story.length;
  const spoken = [news, mover ? msg("{name}'s turn.", { name: who }) : who, ask, notice(snapshot)];
  write(part("spoken"), snapshot.countdown ? ask : spoken.filter(Boolean).join(" "));
}
