"use strict";

// A hero is offered only the details that go with the chosen action.
for (const hero of document.querySelectorAll(".hero-orders")) {
  const assignment = hero.querySelector("select");
  const offerDetails = () => {
    const action = assignment.value.split(":")[0];
    for (const detail of hero.querySelectorAll("[data-goes-with]")) {
      detail.hidden = !action || !detail.dataset.goesWith.split(" ").includes(action);
      detail.querySelector("input").disabled = detail.hidden;
    }
  };
  assignment.addEventListener("change", offerDetails);
  offerDetails();
}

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
