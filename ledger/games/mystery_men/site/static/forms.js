// What the order form and the team builder share. Names only ever enter the page as text.
"use strict";

const facts = JSON.parse(document.getElementById("facts").textContent);
// Some mail programs cut a longer link short, and say nothing.
const LONGEST_LINK = 1599;

const byId = (id) => document.getElementById(id);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Text on one line, without the characters that cannot be seen or sent.
function oneLine(text) {
  return text.replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim().normalize("NFC");
}

// Lines short enough that no mail program will wrap them. A longer word stays whole.
function wrapped(text, width) {
  const lines = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

// A browser may refuse storage. The form then works, and only forgets.
function memory(storage, name) {
  const key = `campaign-ledger/${facts.campaign}/${name}`;
  return {
    recall() {
      try { return JSON.parse(window[storage].getItem(key)); } catch { return null; }
    },
    keep(value) {
      try { window[storage].setItem(key, JSON.stringify(value)); } catch { /* It is not kept. */ }
    },
  };
}

// A screen reader says a live region again whenever it is rewritten, so it is rewritten only when it changes.
function showLines(element, lines, tag, className = "") {
  if (element.textContent === lines.join("")) return;
  element.replaceChildren(...lines.map((line) => make(tag, { className }, line)));
}

function offer(subject, text) {
  const body = encodeURIComponent(text.replaceAll("\n", "\r\n"));
  const to = encodeURIComponent(facts.address).replace("%40", "@");
  const link = `mailto:${to}?subject=${encodeURIComponent(subject)}&body=${body}`.replaceAll("'", "%27");
  const fits = link.length <= LONGEST_LINK;
  const box = byId("written");
  box.value = text;
  fitToText();
  byId("send").href = fits ? link : `mailto:${to}`;
  byId("send").hidden = !fits;
  byId("too-long").hidden = fits;
  byId("copied").textContent = "";
}

function fitToText() {
  const box = byId("written");
  box.rows = 2;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 6}px`;
}

async function copy() {
  const box = byId("written");
  try {
    await navigator.clipboard.writeText(box.value);
    byId("copied").textContent = "Copied.";
  } catch {
    // A page served by plain HTTP has no clipboard of that kind.
    box.focus();
    box.select();
    byId("copied").textContent = document.execCommand("copy") ? "Copied." : "The text is selected. Copy it from there.";
  }
}

function begin(update) {
  const form = byId("form");
  form.addEventListener("input", update);
  form.addEventListener("change", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("copy").addEventListener("click", copy);
  window.addEventListener("resize", fitToText);
  form.hidden = false;
  byId("by-hand").hidden = true;
  update();
}
