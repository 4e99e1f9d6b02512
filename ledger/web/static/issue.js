// The buttons that copy a text. Without this they stay hidden, and the text can be selected by hand.
"use strict";

for (const button of document.querySelectorAll("[data-copies]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const field = document.getElementById(button.dataset.copies);
    field.select();
    button.focus();
    const copied = navigator.clipboard.writeText(field.value);
    button.textContent = await copied.then(() => "Copied", () => "Press Ctrl-C to copy");
  });
}
