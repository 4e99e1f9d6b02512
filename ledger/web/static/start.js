// The time zone starts as the browser's own, unless the form has come back with one already chosen.
"use strict";

const zones = document.querySelector("select[name=zone]");
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (!document.getElementById("fault") && [...zones.options].some((each) => each.value === ownZone)) zones.value = ownZone;
