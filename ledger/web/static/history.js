// The address follows the sliders, so that Back and a reload return to the same moment.
"use strict";

for (const form of document.querySelectorAll("form[data-remembered]")) {
  form.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`));
}
