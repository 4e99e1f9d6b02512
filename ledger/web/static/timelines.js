// Each hero is offered only the details that go with the chosen assignment.
"use strict";

for (const hero of document.querySelectorAll(".hero-orders")) {
  const assignment = hero.querySelector("select");
  const offer = () => {
    const [action] = assignment.value.split(":");
    for (const detail of hero.querySelectorAll("[data-goes-with]")) {
      detail.hidden = !action || !detail.dataset.goesWith.split(" ").includes(action);
    }
  };
  assignment.addEventListener("change", offer);
  offer();
}
