// Keeps a page of the table up to date, at the desk or on a phone, without disturbing what is being typed.
"use strict";

const POLL_MS = 250;
const PATIENCE_MS = 5000;

// What is typed is kept until it is sent, so that it outlasts a reload or a change to its form. A secret is not.
const draftKey = (form) => `${location.pathname} ${form.id}`;
const controlsOf = (form) =>
  [...form.querySelectorAll("[name^='answer.'], [name^='ticked.'], [name=faces]")].filter(
    (each) => !("secret" in each.dataset) && each.type !== "file",
  );
const isTickable = (control) => ["checkbox", "radio"].includes(control.type);

// A browser may have no storage to give.
function remember(key, value, storage = "sessionStorage") {
  try {
    if (value) window[storage].setItem(key, JSON.stringify(value));
    else window[storage].removeItem(key);
  } catch {}
}
function recall(key, storage = "sessionStorage") {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

function saveDraft(form, names) {
  const draft = recall(draftKey(form)) ?? {};
  for (const name of names) {
    const given = controlsOf(form).filter((each) => each.name === name && (each.checked || !isTickable(each)));
    draft[name] = given.map((each) => each.value);
  }
  remember(draftKey(form), draft);
}

function restoreDraft(form) {
  const draft = recall(draftKey(form));
  if (!draft) return;
  for (const control of controlsOf(form).filter((each) => each.name in draft)) {
    if (isTickable(control)) control.checked = draft[control.name].includes(control.value);
    else control.value = draft[control.name][0] ?? "";
  }
  for (const [name, values] of Object.entries(draft)) {
    const boxes = controlsOf(form).filter((each) => each.name === name && each.type === "checkbox");
    for (const value of [...values].reverse()) putFirst(boxes.find((each) => each.value === value));
  }
  const fold = form.closest(".fold");
  if (fold) fold.open = true;
}

// Ticks are sent in the order of the page, and some moves care who is first.
function putFirst(box) {
  box?.closest("fieldset").querySelector("legend").after(box.closest("div"));
}
function offerOrdering(box) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Put first" });
  button.ariaLabel = `Put first: ${box.closest("label").textContent}`;
  button.addEventListener("click", () => {
    putFirst(box);
    saveDraft(box.form, [box.name]);
    box.focus();
  });
  box.closest("div").append(button);
}

const prepared = new WeakSet();
function prepareForms() {
  for (const form of document.querySelectorAll("form.move")) {
    if (prepared.has(form)) continue;
    prepared.add(form);
    form.querySelectorAll("[data-ordered] [type=checkbox]").forEach(offerOrdering);
    if (form.querySelector(".fault")) saveDraft(form, controlsOf(form).map((each) => each.name));
    else restoreDraft(form);
    for (const sort of ["input", "change"]) form.addEventListener(sort, (event) => saveDraft(form, [event.target.name]));
    form.addEventListener("submit", () => remember(draftKey(form), null));
  }
}

// An element with data-follows has its children matched by id, or else by tag. One with data-shape stays while its shape
// does, and takes only the new hidden fields. Any other is replaced if it differs.
function follow(old, fresh) {
  if ("follows" in fresh.dataset) return followChildren(old, fresh);
  if (!fresh.dataset.shape) return old.isEqualNode(fresh) || old.replaceWith(fresh);
  if (old.dataset.shape !== fresh.dataset.shape) return old.replaceWith(fresh);
  for (const input of fresh.querySelectorAll("[name=token], [name=revision]")) old.elements[input.name].value = input.value;
}

function followChildren(old, fresh) {
  const keyOf = (element) => element.id || element.tagName;
  const wanted = [...fresh.children];
  const keys = new Set(wanted.map(keyOf));
  for (const child of [...old.children]) if (!keys.has(keyOf(child))) child.remove();
  const present = new Map([...old.children].map((child) => [keyOf(child), child]));
  wanted.forEach((child, place) => {
    const own = present.get(keyOf(child));
    if (!own || own !== old.children[place]) old.insertBefore(own ?? child, old.children[place] ?? null);
    if (own) follow(own, child);
  });
}

function show(html) {
  const [old, focused] = [document.getElementById("table"), document.activeElement];
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("table");
  const formId = focused.form?.id;
  old.dataset.seen = fresh.dataset.seen;
  follow(old, fresh);
  prepareForms();
  if (!focused.isConnected && focused.name) document.getElementById(formId)?.elements[focused.name]?.focus?.();
  document.dispatchEvent(new Event("followed"));
}

function sayLost(words) {
  const notice = document.getElementById("lost");
  notice.hidden = !words;
  if (notice.textContent !== words) notice.textContent = words;
}

// The server has few threads, so a page asks often and briefly, and never holds a request open.
let isLeaving = false;
async function poll() {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  let wait = POLL_MS;
  try {
    if (document.hidden || isLeaving) return;
    const seen = encodeURIComponent(document.getElementById("table").dataset.seen);
    const answer = await fetch(`${location.pathname}?seen=${seen}`, { signal: stop.signal });
    const text = await answer.text();
    if (answer.status === 200 && !isLeaving) show(text);
    if (answer.status === 403) wait = null;
    else if (!answer.ok) wait = PATIENCE_MS;
    sayLost(answer.ok ? "" : answer.status === 403 ? text : "The table cannot be shown just now. Trying again…");
  } catch {
    sayLost("Out of touch with the table. Trying again…");
  } finally {
    clearTimeout(timer);
    if (wait) setTimeout(poll, wait);
  }
}

if (document.getElementById("table")) {
  // A form that is on its way keeps its token, so that sending it again cannot make the move twice.
  document.addEventListener("submit", () => {
    isLeaving = true;
    setTimeout(() => (isLeaving = false), 2 * PATIENCE_MS);
  });
  history.replaceState(null, "", location.pathname);
  prepareForms();
  setTimeout(poll, POLL_MS);
}
