// What every page of the desk shares. Each page works without it.
"use strict";

// One key presses the button or link that has it, unless something is being typed.
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("textarea, select, input:not([type=checkbox], [type=radio], [type=range])");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const target = [...document.querySelectorAll("[data-key]")].find(
    (each) => each.dataset.key.toLowerCase() === event.key.toLowerCase() && each.checkVisibility(),
  );
  if (target) {
    event.preventDefault();
    target.click();
  }
});

// A second click would only be told that the first had been done.
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post" || event.defaultPrevented) return;
  if (event.target.ariaBusy) event.preventDefault();
  event.target.ariaBusy = "true";
  setTimeout(() => (event.target.ariaBusy = null), 3000);
});

// Each element in the answer that has an id takes the place of the page's own.
function swapIn(html) {
  const answer = document.createElement("template");
  answer.innerHTML = html;
  for (const part of [...answer.content.children]) document.getElementById(part.id)?.replaceWith(part);
}

// A form with data-live sends itself there as it changes. Only one request is out at a time, and the last one wins.
function keepLive(form) {
  let isAsking = false;
  let isBehind = false;
  async function ask() {
    isBehind = isAsking;
    if (isAsking) return;
    isAsking = true;
    try {
      const data = new FormData(form);
      const answer = await (form.method === "post"
        ? fetch(form.dataset.live, { method: "POST", body: data })
        : fetch(`${form.dataset.live}?${new URLSearchParams(data)}`));
      if (answer.ok) swapIn(await answer.text());
    } finally {
      isAsking = false;
      if (isBehind) ask();
    }
  }
  form.addEventListener("input", ask);
}
document.querySelectorAll("form[data-live]").forEach(keepLive);

// A job's page follows its progress, and goes on when it is over.
async function followJob() {
  const answer = await fetch(location.href, { redirect: "manual" });
  if (!answer.ok) return location.reload();
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  swapIn(page.getElementById("progress").outerHTML);
  setTimeout(followJob, 400);
}
if (document.querySelector("[data-job]")) setTimeout(followJob, 400);

// A refusal is brought into view, even inside a part that is folded away.
const fault = document.getElementById("fault");
if (fault) {
  for (let fold = fault.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  (document.querySelector("[aria-invalid]") ?? fault).focus();
}
