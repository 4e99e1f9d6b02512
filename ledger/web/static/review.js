"use strict";

// Files that are dropped anywhere on the page are recorded at once.
const files = document.querySelector("input[name=files]");
if (files) {
  const bringsFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!bringsFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("is-dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("is-dropping"));
  document.addEventListener("drop", (event) => {
    if (!bringsFiles(event)) return;
    event.preventDefault();
    files.files = event.dataTransfer.files;
    files.form.requestSubmit();
  });
}
