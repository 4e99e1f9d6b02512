// The chances take a moment to work out, so the page comes first and asks for them as if something had been typed.
"use strict";

for (const waiting of document.querySelectorAll(".chances > p")) waiting.textContent = "Working them out…";
document.getElementById("issue").dispatchEvent(new Event("input"));
