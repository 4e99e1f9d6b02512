// Works an issue's rolls out again, from the text on the page:
//
//   commitment = SHA-256(seed)
//   stir       = hex SHA-256 of the turn's orders, each followed by LF, sorted as bytes;
//                for a locked turn, then "/" and the hex SHA-256 of the beacon's signature
//   key        = HMAC-SHA256(seed, stir)
//   face i     = 1 + HMAC-SHA256(key, address + "#" + i) mod sides      big-endian, i from 0
//
// It is no module, since browsers load none from a folder.
"use strict";

const MOST_LISTED = 10;
const NOT_PASTED = "The commitment is this page’s word, until you paste your own.";

const utf8 = (text) => new TextEncoder().encode(text);
const toHex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
const sha256 = async (bytes) => toHex(await crypto.subtle.digest("SHA-256", bytes));

async function hmac(hexKey, text) {
  const key = await crypto.subtle.importKey("raw", fromHex(hexKey), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return toHex(await crypto.subtle.sign("HMAC", key, utf8(text)));
}

const commitmentOf = (seed) => sha256(fromHex(seed));

// Hex sorts as the bytes do. The texts themselves would sort as UTF-16.
const stirOf = (texts) => sha256(fromHex(texts.map((text) => toHex(utf8(`${text}\n`))).sort().join("")));

function facesOf(key, address, sides) {
  const face = async (size, index) => 1 + Number(BigInt(`0x${await hmac(key, `${address}#${index}`)}`) % BigInt(size));
  return Promise.all(sides.map(face));
}

// Reading the page

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
// The page spells out a control character, and keeps the true text beside it.
const textOf = (element) => (element.dataset.exact ? JSON.parse(element.dataset.exact) : element.textContent);
const seedOf = (roll) => document.getElementById(roll.dataset.seed);
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// A step of a check is [whether it holds, words]. One that proves nothing either way has null.

function pasteStep(seed) {
  // A mail program may have wrapped the line, or quoted it.
  const pasted = seed.querySelector("textarea").value.toLowerCase().replace(/[\s>|│┃\u00ad\u200b]|=$/gm, "");
  if (!pasted) return [null, NOT_PASTED];
  if (pasted.includes(seed.querySelector(".commitment").textContent)) return [true, "The commitment is the one in your mail."];
  if (!/[0-9a-f]{64}/.test(pasted)) return [null, "What you pasted is not a whole commitment, which has 64 of 0–9 and a–f."];
  // Only the mail itself can say that it is about another issue. This page's word would not do.
  const issue = document.getElementById("check").dataset.issue;
  const about = Array.from(pasted.matchAll(/diceofissue(\d+)(?:arealreadyfixed|haveanewcommitment)/g), (found) => found[1]);
  if (about.length && !about.includes(issue)) return [null, `That mail has the commitment for issue ${about.at(-1)}. This page needs the one for issue ${issue}.`];
  const cause = about.length ? "Your mail gave" : "If that is what you were sent, you were given";
  return [false, `This page’s commitment is not the one that you pasted. ${cause} another for issue ${issue}. Keep the mail, and ask the referee why it changed.`];
}

async function seedStep(seed) {
  const found = await commitmentOf(seed.querySelector(".revealed").textContent);
  const holds = found === seed.querySelector(".commitment").textContent;
  return [holds, holds ? "The seed gives the commitment." : `The seed does not give the commitment, but ${found}.`];
}

async function stirStep() {
  if (!document.querySelector("#turn .texts")) return [null, "The stir is this page’s word, since its orders were not canon."];
  const found = await stirOf(all("#turn .text").map(textOf));
  const signature = document.querySelector("#turn .signature");
  const whole = signature ? `${found}/${await sha256(fromHex(signature.textContent))}` : found;
  const holds = whole === textOf(document.querySelector("#turn .stir"));
  const parts = signature ? "The orders and the beacon’s round" : "The orders";
  return [holds, holds ? `${parts} give the stir.` : `${parts} do not give the stir, but ${whole}.`];
}

async function facesStep(roll) {
  const dice = all(".die", roll);
  const stir = textOf(roll.querySelector(".stir") ?? document.querySelector("#turn .stir"));
  const key = await hmac(seedOf(roll).querySelector(".revealed").textContent, stir);
  const sides = dice.map((die) => die.dataset.sides);
  const found = (await facesOf(key, roll.querySelector(".address").textContent, sides)).join(" ");
  const shown = dice.map((die) => die.textContent).join(" ");
  const holds = dice.length > 0 && found === shown;
  return [holds, `The seed, the stir and the address give ${found}${holds ? ", as shown" : `, but the page shows ${shown}`}.`];
}

// What cannot be worked out has not been shown to hold.
const attempt = (step) => step.catch((error) => [false, `The page cannot be read: ${error.message}`]);

// `known` saves doing a step that many rolls share again for each.
async function stepsOf(roll, known) {
  const once = (key, step) => known.get(key) ?? known.set(key, attempt(step(key))).get(key);
  const steps = [pasteStep(seedOf(roll)), once(seedOf(roll), seedStep)];
  if (!roll.querySelector(".stir")) steps.push(once("turn", stirStep));
  return Promise.all([...steps, attempt(facesStep(roll))]);
}

// Telling the player

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const classOf = (holds) => (holds === null ? "unsure" : holds ? "holds" : "fails");
const isSure = (steps) => steps.every(([holds]) => holds);
const reveal = (result) => result.scrollIntoView({ block: "nearest" });
const allHold = (steps) => steps.every(([holds]) => holds !== false);

function report(holds, heading, steps) {
  const items = steps.map(([own, ...words]) => element("li", classOf(own), ...words));
  return element("div", `result ${classOf(holds)}`, element("strong", "", heading), element("ul", "", ...items));
}

function mark(roll, steps) {
  roll.querySelector(".result")?.remove();
  roll.dataset.checked = classOf(allHold(steps));
  roll.querySelector("button").textContent = allHold(steps) ? "✓ Match" : "✗ Fails";
}

function explain(roll, steps) {
  const { verdict } = roll.dataset;
  let doubt = isSure(steps) ? "" : "rests on this page’s word";
  if (roll.classList.contains("afterthought")) doubt = "came of a retcon";
  if (verdict !== "proved") doubt = `is still ${verdict}`;
  const matching = doubt ? report(null, `It matches, but ${doubt}.`, steps) : report(true, "It matches.", steps);
  const told = allHold(steps) ? matching : report(false, "The check fails!", steps);
  told.setAttribute("role", "status");
  roll.querySelector(".shell").after(told);
}

async function checkOne(roll) {
  const steps = await stepsOf(roll, new Map());
  mark(roll, steps);
  explain(roll, steps);
  reveal(roll.querySelector(".result"));
}

function failingLinks(rolls) {
  const links = rolls.slice(0, MOST_LISTED).map((roll) => [false, "Other faces: ", roll.querySelector(".address").cloneNode(true)]);
  return rolls.length > MOST_LISTED ? [...links, [false, `And ${rolls.length - MOST_LISTED} more.`]] : links;
}

function caveats() {
  const marked = ["pending", "unprovable", "failed"]
    .map((verdict) => [verdict, all(`.roll[data-verdict=${verdict}]`).length])
    .filter(([, number]) => number)
    .map(([verdict, number]) => [verdict === "failed" ? false : null, `Marked ${verdict} below: ${counted(number, "roll")}.`]);
  const late = all(".roll.afterthought");
  if (!late.length) return marked;
  const first = Object.assign(late[0].querySelector(".address").cloneNode(), { className: "", textContent: "See the first" });
  return [...marked, [null, `Made by a retcon, when the faces could be foreseen: ${counted(late.length, "roll")}. `, first, "."]];
}

async function checkAll() {
  const rolls = all(".roll").filter((roll) => roll.querySelector("button"));
  const known = new Map();
  const results = await Promise.all(rolls.map((roll) => stepsOf(roll, known)));
  const wrong = rolls.filter((_, index) => !results[index].at(-1)[0]);
  rolls.forEach((roll, index) => {
    mark(roll, results[index]);
    if (!results[index].at(-1)[0]) explain(roll, results[index]);
  });
  const shared = new Map(results.flatMap((steps) => steps.slice(0, -1)).map((step) => [step[1], step]));
  const faces = wrong.length ? failingLinks(wrong) : [[true, "The faces are as shown."]];
  document.getElementById("summary").replaceChildren(summary(rolls.length, [...shared.values(), ...faces]));
  reveal(document.getElementById("summary"));
}

function summary(checked, found) {
  const [total, steps] = [all(".roll").length, [...found, ...caveats()]];
  if (!allHold(steps)) return report(false, "The check fails!", steps);
  if (all(".roll[data-verdict=proved]").length < total) return report(null, `${checked} of ${total} match, but not every roll is proved.`, steps);
  if (!isSure(found)) return report(null, `${checked} of ${total} match, but only on this page’s word.`, steps);
  return report(isSure(steps) || null, `Every roll matches: ${checked} of ${total}.`, steps);
}

// A result that was reached with another paste no longer stands.
function onPaste(seed) {
  const [holds, words] = pasteStep(seed);
  Object.assign(seed.querySelector("output"), { className: classOf(holds), textContent: words === NOT_PASTED ? "" : words });
  all(".result").forEach((result) => result.remove());
  for (const roll of all(".roll[data-checked]")) {
    delete roll.dataset.checked;
    roll.querySelector("button").textContent = "Check";
  }
}

function showShellLines() {
  const linked = document.querySelector(".roll:target") ?? document.querySelector(".roll .shell")?.parentElement;
  [...all("#check .shell"), ...(linked ? all(".shell", linked) : [])].forEach((lines) => (lines.open = true));
}

function start() {
  for (const seed of all(".seed")) {
    seed.querySelector(".scripted").hidden = false;
    seed.querySelector("textarea").addEventListener("input", () => onPaste(seed));
  }
  if (!document.getElementById("check-all")) return;
  if (!window.crypto?.subtle) {
    document.getElementById("no-crypto").hidden = false;
    window.addEventListener("hashchange", showShellLines);
    window.addEventListener("load", showShellLines);
    return;
  }
  for (const button of all("button")) {
    button.hidden = false;
    button.addEventListener("click", () => (button.id === "check-all" ? checkAll() : checkOne(button.closest(".roll"))));
  }
}

start();
