// What a phone does for itself, so as not to rest on the referee's machine. It follows table.js.
"use strict";

// There are 64, so that a random byte picks each as often as any other.
const STIRRING_WORDS = `
  amber anvil atom badge beacon blaze bolt boom cape cloak comet cosmic crash dash dusk dynamo
  echo ember falcon flare frost gadget ghost glider hammer hydra ion iron jet jolt karma laser
  lunar magnet mask meteor nova omega orbit panther plasma pow quake quasar radar raven rocket shadow
  solar sonic spark storm thunder titan turbo ultra vapor vault vortex wham wing xenon zap zoom
`.trim().split(/\s+/);

function stir() {
  for (const input of document.querySelectorAll("[name=stir]:not([data-stirred])")) {
    const bytes = crypto.getRandomValues(new Uint8Array(6));
    input.value = [...bytes].map((byte) => STIRRING_WORDS[byte % STIRRING_WORDS.length]).join(" ");
    input.dataset.stirred = "";
  }
}

function keepReceipts() {
  const [section, list, save] = ["receipts", "kept", "save"].map((id) => document.getElementById(id));
  const key = `receipts ${section.dataset.person}`;
  const given = [...list.children].map((each) => each.textContent);
  const receipts = [...new Set([...(recall(key, "localStorage") ?? []), ...given])];
  if (!receipts.length) return;
  remember(key, receipts, "localStorage");
  list.replaceChildren(...receipts.map((text) => Object.assign(document.createElement("pre"), { textContent: text })));
  save.href = URL.createObjectURL(new Blob([`${receipts.join("\n\n")}\n`], { type: "text/plain" }));
  section.hidden = save.hidden = false;
}

document.addEventListener("followed", stir);
stir();
keepReceipts();
