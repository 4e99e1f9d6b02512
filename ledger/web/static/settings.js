// Shows the advice for the chosen provider, and asks for the servers only if it is not in the list.
"use strict";

const provider = document.querySelector("select[name=provider]");
function showChoice() {
  document.getElementById("own-servers").hidden = provider.value !== "";
  for (const advice of document.querySelectorAll("[data-provider]")) advice.hidden = advice.dataset.provider !== provider.value;
}
provider.addEventListener("change", showChoice);
showChoice();
