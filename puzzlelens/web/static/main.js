// Takes files in: chosen, dropped, pasted or photographed.

import { html } from "./dom.js";
import { settings } from "./server.js";
import { Sheet } from "./sheet.js";

const byId = (id) => document.getElementById(id);
const hide = byId("hide");
const sheets = new Set();
let queue = Promise.resolve();

function add(sources) {
  const options = Object.fromEntries(new FormData(byId("options")));
  const added = sources.map((source) => new Sheet({ ...options, ...source }, () => hide.checked, (s) => sheets.delete(s)));
  byId("sheets").prepend(...added.map((sheet) => sheet.element));
  for (const sheet of added) {
    sheets.add(sheet);
    // One at a time, since a browser opens few connections and corrections need one too.
    queue = queue.then(() => sheet.load());
  }
}

const addFiles = (files) => add([...files].map((file) => ({ file })));

for (const [opener, picker] of [["choose", "files"], ["shoot", "camera"]]) {
  byId(opener).addEventListener("click", () => byId(picker).click());
  byId(picker).addEventListener("change", ({ target }) => {
    addFiles(target.files);
    target.value = "";
  });
}

document.addEventListener("dragover", (event) => {
  event.preventDefault();
  byId("intake").classList.add("over");
});
document.addEventListener("dragleave", () => byId("intake").classList.remove("over"));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  byId("intake").classList.remove("over");
  addFiles(event.dataTransfer.files);
});

document.addEventListener("paste", ({ clipboardData, target }) => {
  const text = clipboardData.getData("text").trim();
  if (clipboardData.files.length) addFiles(clipboardData.files);
  else if (/^https?:\/\//.test(text) && !target.closest?.("input, textarea")) add([{ url: text }]);
});

hide.checked = localStorage.getItem("hide") === "true";
hide.addEventListener("change", () => {
  localStorage.setItem("hide", hide.checked);
  for (const sheet of sheets) sheet.show();
});

byId("options").addEventListener("submit", (event) => event.preventDefault());
byId("options").genre.append(...Object.entries(settings.genres).map(([value, name]) => html("option", { value }, name)));
document.body.dataset.ready = "";
