// The order form. Every phrase of an order comes with the page, and this only joins them up.
"use strict";

const NOTE_WIDTH = 64;
const LONGEST_FOE = 60;
const lastTeam = memory("localStorage", "team");
const draftOf = (team) => memory("localStorage", `orders/${team.id}`);
const assignments = new Map(facts.assignments.map((each) => [each.id, each]));
let team = null;
let cards = [];

function assignmentList(chosen) {
  const list = make("select", { name: "assignment" });
  for (const group of new Set(facts.assignments.map((each) => each.group))) {
    const options = facts.assignments.filter((each) => each.group === group).map((each) => new Option(each.label, each.id));
    list.append(make("optgroup", { label: group }, ...options));
  }
  list.value = chosen;
  return list;
}

function raiseList({ rating, now, steps }, chosen) {
  const options = steps.map((step) => new Option(`${step.to}, for ${step.cost} XP`, step.to, false, step.to === chosen));
  return make("select", { name: rating }, new Option(`Stays at ${now}`, ""), ...options);
}

// One hero's part of the form. A draft may name an assignment that has since been withdrawn.
function cardFor(hero, draft) {
  const start = assignments.has(draft?.assignment) ? draft : hero.usual;
  const card = { hero, panel: make("section", { className: "panel" }, make("h2", {}, hero.name)), ticks: [] };
  card.panel.append(make("p", { className: "aside" }, hero.facts));
  if (hero.usual) {
    card.list = assignmentList(start.assignment);
    card.about = make("p", { className: "aside" });
    card.panel.append(make("label", {}, `What ${hero.name} does`, card.list), card.about);
    card.ticks = facts.details.map((detail) => {
      const box = make("input", { type: "checkbox", name: detail.id, checked: start.details.includes(detail.id) });
      const lacking = detail.costs && !team.has[detail.costs];
      if (lacking) Object.assign(box, { checked: false, disabled: true });
      const words = detail.label + (lacking ? ` (you have no ${detail.costs})` : "");
      return { detail, box, label: card.panel.appendChild(make("label", { className: "tick" }, box, words)) };
    });
    card.foe = make("input", { name: "engages", value: start.foe ?? "", maxLength: LONGEST_FOE, autocomplete: "off" });
    card.panel.append(make("label", {}, "A foe to take on, if you know a name", card.foe));
  } else {
    card.panel.append(make("p", {}, "A captive, who can only try to escape this issue."));
  }
  card.raises = hero.raises.map((raise) => ({ ...raise, list: raiseList(raise, draft?.raises?.[raise.rating]) }));
  if (spent(card) > hero.budget) for (const { list } of card.raises) list.value = "";
  const lists = card.raises.map(({ rating, list }) => make("label", {}, `Raise ${rating}`, list));
  card.panel.append(make("div", { className: "raises" }, ...lists));
  return card;
}

const stepOf = (raise) => raise.steps[raise.list.selectedIndex - 1];
const spent = (card) => sum(card.raises.map((raise) => stepOf(raise)?.cost ?? 0));
const assignmentOf = (card) => card.list && assignments.get(card.list.value);
const detailsOf = (card) => card.ticks.filter(({ box, label }) => box.checked && !label.hidden).map(({ detail }) => detail);
const mayEngage = (card) => assignmentOf(card).details.includes("engages");
// Only the words of a name count, and other marks could make a wrapped line look like a quote or a label.
const foeOf = (card) => (oneLine(card.foe.value).replaceAll(" & ", " and ").match(/[\p{L}\p{N}](?:['’-]?[\p{L}\p{N}\p{M}])*/gu) ?? []).join(" ");

function refresh(card) {
  const assignment = assignmentOf(card);
  if (assignment) {
    card.about.textContent = assignment.about;
    card.foe.parentElement.hidden = !mayEngage(card);
  }
  for (const { detail, label } of card.ticks) label.hidden = !assignment.details.includes(detail.id);
  for (const raise of card.raises) {
    const left = card.hero.budget - spent(card) + (stepOf(raise)?.cost ?? 0);
    raise.steps.forEach((step, index) => { raise.list.options[index + 1].disabled = step.cost > left; });
  }
}

function sentences(card) {
  const deeds = card.raises.map(stepOf).filter(Boolean).map((step) => step.words);
  if (card.list) {
    const engaging = mayEngage(card) && foeOf(card) ? facts.engaging.replace("{}", foeOf(card)) : "";
    deeds.push([assignmentOf(card).words, ...detailsOf(card).map((detail) => detail.words), engaging].join(""));
  }
  return deeds.map((deed) => `${card.hero.written} ${deed}.`);
}

// A wrapped line of a note could be read as an order, so a long note goes as a list under its label.
// Nothing in it may look like a quote or another label, which would end the note.
function noteLines(typed) {
  const note = oneLine(typed).replace(/[>＞]/g, "›").replace(/(notes?|instructions?|stir)[*_ ]*:/gi, "$1;");
  const lines = wrapped(note, NOTE_WIDTH).flatMap((line) => line.match(new RegExp(`.{1,${NOTE_WIDTH}}`, "gu")) ?? []);
  const worded = lines.filter((line) => /[\p{L}\p{N}]/u.test(line));
  return worded.length > 1 ? ["Note:", ...worded.map((line) => `- ${line}`)] : worded.map((line) => `Note: ${line}`);
}

function written() {
  const stir = oneLine(byId("stir").value);
  const paragraphs = [[team.heading], [facts.startOver, ...cards.flatMap(sentences)], stir ? [`Stir: ${stir}`] : [], noteLines(byId("note").value)];
  return `${paragraphs.filter((lines) => lines.length).map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

// Heroes with one assignment go as one unit, which pays once.
function overspending() {
  return facts.details.filter((detail) => detail.costs).flatMap((detail) => {
    const paying = cards.filter((card) => detailsOf(card).includes(detail));
    const units = new Set(paying.map((card) => (detailsOf(card).some(({ id }) => id === "alone") ? card : card.list.value)));
    const held = team.has[detail.costs];
    return units.size > held ? [`These orders spend ${units.size} ${detail.costs}, and you have ${held}. The heroes go anyway.`] : [];
  });
}

function draft() {
  const heroes = cards.map((card) => ({
    id: card.hero.id,
    assignment: card.list?.value,
    details: detailsOf(card).map(({ id }) => id),
    foe: card.foe?.value,
    raises: Object.fromEntries(card.raises.map((raise) => [raise.rating, stepOf(raise)?.to])),
  }));
  return { issue: facts.issue, heroes, note: byId("note").value, stir: byId("stir").value };
}

function choose(chosen) {
  team = chosen;
  lastTeam.keep(team?.id ?? "");
  byId("chosen").hidden = !team;
  byId("has").textContent = team ? `You have ${Object.entries(team.has).map(([what, amount]) => `${amount} ${what}`).join(", ")}.` : "";
  const kept = team && draftOf(team).recall();
  const saved = kept?.issue === facts.issue ? kept : { heroes: [], note: "", stir: "" };
  cards = (team?.heroes ?? []).map((hero) => cardFor(hero, saved.heroes.find(({ id }) => id === hero.id)));
  byId("heroes").replaceChildren(...cards.map((card) => card.panel));
  byId("note").value = saved.note;
  byId("stir").value = saved.stir;
}

function update() {
  byId("overdue").hidden = Date.now() <= Date.parse(facts.due);
  const chosen = facts.teams.find(({ id }) => id === byId("team").value) ?? null;
  if (chosen !== team) choose(chosen);
  if (!team) return;
  cards.forEach(refresh);
  const late = byId("overdue").hidden ? [] : ["The deadline has passed, so these orders will be late."];
  showLines(byId("warnings"), [...late, ...overspending()], "p", "caption alarm");
  offer(team.heading, written());
  draftOf(team).keep(draft());
}

const remembered = lastTeam.recall();
byId("team").append(...facts.teams.map(({ id, name }) => new Option(name, id, false, id === remembered)));
setInterval(() => { if (byId("overdue").hidden && Date.now() > Date.parse(facts.due)) update(); }, 10_000);
begin(update);
