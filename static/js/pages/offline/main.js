/** This page is shown at the address that could not be reached, so a reload asks for that one again. */

const reload = () => location.reload();

document.querySelector("#retry")?.addEventListener("click", reload);
addEventListener("online", reload);
