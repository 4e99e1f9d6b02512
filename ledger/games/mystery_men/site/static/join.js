// The team builder. The costs, the limits and the labels come with the page; files/sign_up.py reads what it writes.
"use strict";

const WIDTH = 64;
const LONGEST_WORD = 50;
// A draft holds secret identities, so it lasts only as long as the tab.
const kept = memory("sessionStorage", "join");
const costs = new Map(facts.costs);

const panels = () => [...byId("heroes").children];
const allPanels = () => [byId("team"), ...panels()];
const fieldsOf = (panel) => [...panel.querySelectorAll("[name]")];
const field = (panel, key) => panel.querySelector(`[name="${key}"]`);
const valueOf = (panel, key) => oneLine(field(panel, key).value);
const itemsOf = (text) => text.split(";").map(oneLine).filter(Boolean);
const costOf = (panel, rating) => costs.get(Number(valueOf(panel, rating)));
const heroCost = (panel) => sum(facts.ratings.map((rating) => costOf(panel, rating)));
const points = (count) => `${count} ${Math.abs(count) === 1 ? "point" : "points"}`.replace("-", "−");
const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

// These two follow make_id and name_key. Names that share either cannot be told apart.
const idOf = (name) => wordsOf(name.toLowerCase()).join("-");
function keyOf(name) {
  const folded = [...name.toLowerCase()].map((letter) => (letter === "ı" ? letter : letter.toUpperCase().toLowerCase())).join("");
  const words = wordsOf(folded.normalize("NFKD").replace(/[\u0300-\u036f'’‘`]/g, "").replaceAll("&", " and "));
  return (words.length > 1 && words[0] === "the" ? words.slice(1) : words).join("");
}
const takenKeys = new Set(facts.takenNames.map(keyOf));
const otherKeys = new Set(facts.otherNames.map(keyOf));

function lengthFault(text, longest) {
  return [...text].length > longest ? `is longer than ${longest} characters` : "";
}

function nameFault(name) {
  return wordsOf(name).length ? lengthFault(name, facts.longest.name) : "needs a letter or a digit";
}

function ownNameFault(name, earlier) {
  if (!name) return "is missing";
  if (nameFault(name) || !keyOf(name)) return nameFault(name) || "needs a letter or a digit";
  if (takenKeys.has(keyOf(name)) || facts.takenIds.includes(idOf(name))) return "is already taken in this campaign";
  return earlier.some((other) => keyOf(other) === keyOf(name) || idOf(other) === idOf(name)) ? "is used twice" : "";
}

function itemsFault(text) {
  return itemsOf(text).map(nameFault).filter(Boolean).map((fault) => `has an item that ${fault}`)[0];
}

function nicknameClash(panel) {
  const nicknamesOf = (each) => itemsOf(valueOf(each, "nicknames"));
  const others = allPanels().filter((each) => each !== panel).flatMap((each) => [valueOf(each, "name"), ...nicknamesOf(each)]);
  const isTaken = (key) => takenKeys.has(key) || otherKeys.has(key) || others.map(keyOf).includes(key);
  const clash = nicknamesOf(panel).find((each) => keyOf(each) !== keyOf(valueOf(panel, "name")) && isTaken(keyOf(each)));
  return clash && `has “${clash}”, which means someone else or a district`;
}

function fieldFault(panel, key, earlierNames) {
  const text = valueOf(panel, key);
  const other = { strong_against: "weak_against", weak_against: "strong_against" }[key];
  if (key === "name") return ownNameFault(text, earlierNames);
  if (key === "headquarters") return text ? "" : "is missing";
  if (other) return text ? nameFault(text) : valueOf(panel, other) && "is missing, and a speciality needs both sides";
  if (key === "nicknames") return itemsFault(text) || nicknameClash(panel);
  if (facts.lists.includes(key)) return itemsFault(text);
  return lengthFault(text, ["costume", "battle_cry"].includes(key) ? facts.longest.note : facts.longest.text);
}

// The faults of single fields. Each is also marked where it stands, unless it is only still empty.
function checkFields() {
  const names = [];
  return allPanels().flatMap((panel, place) => {
    const faults = (place ? facts.heroLabels : facts.teamLabels).flatMap(([key, label]) => {
      const fault = fieldFault(panel, key, names);
      const marked = Boolean(fault && valueOf(panel, key));
      const what = key === "name" ? "the name" : `“${label}”`;
      field(panel, key).setAttribute("aria-invalid", marked);
      field(panel, key).parentElement.querySelector(".down")?.remove();
      if (marked) field(panel, key).after(make("small", { className: "down" }, `This ${fault}.`));
      return fault ? [`${place ? `Hero ${place}` : "The team"}: ${what} ${fault}.`] : [];
    });
    names.push(valueOf(panel, "name"));
    return faults;
  });
}

// Brackets start a label, and a mail program takes ">" or a bar for a quote.
function escaped(text) {
  const code = (letter) => `[U+${letter.codePointAt(0).toString(16).toUpperCase()}]`;
  return text.split(" ").map((word) => {
    const pieces = [""];
    for (const letter of word) {
      if (pieces.at(-1).length >= LONGEST_WORD) pieces.push("");
      pieces[pieces.length - 1] += "[]>＞|".includes(letter) ? code(letter) : letter;
    }
    return pieces.join("[+] ");
  }).join(" ");
}

function linesOf(panel, labels) {
  const entries = labels.filter(([key]) => valueOf(panel, key) && (key !== "degree" || valueOf(panel, "strong_against")));
  const entry = ([key, label]) => `[${label}] ${escaped(valueOf(panel, key))}`;
  const isRating = ([key]) => facts.ratings.includes(key);
  const [name, ...rest] = entries.filter((each) => !isRating(each)).map(entry);
  const ratings = entries.filter(isRating).map(entry).join(" ");
  return [name, ratings, ...rest].filter(Boolean).flatMap((line) => wrapped(line, WIDTH)).join("\n");
}

function written() {
  const heroes = panels().map((panel) => linesOf(panel, facts.heroLabels));
  return `${[`[${facts.opens}]`, linesOf(byId("team"), facts.teamLabels), ...heroes, `[${facts.closes}]`].join("\n\n")}\n`;
}

// Everything but a secret identity becomes public, so one that is repeated elsewhere is no secret.
function givenAway() {
  const open = allPanels().flatMap(fieldsOf).filter(({ name }) => name !== "secret_identity");
  const spaced = (text) => ` ${wordsOf(text.toLowerCase()).join(" ")} `;
  const isOpen = (secret) => wordsOf(secret).length && open.some(({ value }) => spaced(value).includes(spaced(secret)));
  const secrets = panels().map((panel) => valueOf(panel, "secret_identity")).filter(isOpen);
  return secrets.map((secret) => `The secret identity “${secret}” is also in a part that everyone will see.`);
}

function showCosts() {
  panels().forEach((panel, place) => {
    panel.querySelector("h2").textContent = `Hero ${place + 1}`;
    panel.querySelector(".cost").textContent = `Costs ${points(heroCost(panel))}`;
    panel.querySelector(".remove").hidden = panels().length <= facts.fewest;
    for (const rating of facts.ratings) field(panel, rating).parentElement.lastElementChild.textContent = points(costOf(panel, rating));
  });
  byId("add").hidden = panels().length >= facts.most;
}

function update() {
  const each = panels().map(heroCost);
  const left = facts.points - sum(each);
  const isUneven = Math.max(...each) - Math.min(...each) > facts.spread;
  const faults = [
    facts.isFull && "The campaign has no room for another team.",
    ...checkFields(),
    left < 0 && `The team costs ${points(-left)} too many.`,
    isUneven && `The heroes cost ${each.join(", ")}, and must be within ${points(facts.spread)} of each other.`,
  ].filter(Boolean);
  showCosts();
  const budget = left < 0 ? `${points(-left)} too many` : `${points(left)} left of ${facts.points}`;
  showLines(byId("points"), [budget + (isUneven ? ` · uneven: ${each.join(", ")}` : "")], "span");
  byId("points").classList.toggle("over", left < 0 || isUneven);
  showLines(byId("faults").querySelector("ul"), faults, "li");
  const unspent = left > 0 && !faults.length ? [`You leave ${points(left)} unspent.`] : [];
  showLines(byId("warnings"), [...unspent, ...givenAway()], "p", "caption");
  byId("faults").hidden = !faults.length;
  byId("outgoing").hidden = faults.length > 0;
  offer(oneLine(facts.subject), faults.length ? "" : written());
  kept.keep(allPanels().map((panel) => Object.fromEntries(fieldsOf(panel).map(({ name, value }) => [name, value]))));
}

// A draft may hold a choice that the rules no longer offer.
function fill(panel, values = {}) {
  for (const input of fieldsOf(panel).filter(({ name }) => name in values)) {
    if (!input.options || [...input.options].some(({ value }) => value === values[input.name])) input.value = values[input.name];
  }
}

function addHero(values) {
  const panel = byId("heroes").appendChild(byId("hero").content.firstElementChild.cloneNode(true));
  fill(panel, values);
  panel.querySelector(".remove").addEventListener("click", () => {
    const name = valueOf(panel, "name");
    if (name && !confirm(`Remove ${name}?`)) return;
    panel.remove();
    update();
    byId("add").focus();
  });
  return panel;
}

const [savedTeam, ...savedHeroes] = kept.recall() ?? [];
fill(byId("team"), savedTeam);
for (let place = 0; place < Math.min(facts.most, Math.max(facts.fewest, savedHeroes.length)); place += 1) addHero(savedHeroes[place]);
byId("add").addEventListener("click", () => {
  const panel = addHero();
  update();
  field(panel, "name").focus();
});
begin(update);
