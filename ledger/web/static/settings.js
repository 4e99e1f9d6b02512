// The servers are asked for only if the provider is not in the list.
"use strict";

const provider = document.querySelector("select[name=provider]");
const showServers = () => (document.getElementById("own-servers").hidden = provider.value !== "");
provider.addEventListener("change", showServers);
showServers();
