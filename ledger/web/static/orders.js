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
