// Takes puzzles in: chosen, dropped, pasted, photographed, linked or typed.

import { genreSelect } from "./catalogue.js";
import { Sheet } from "./sheet.js";
import { kept } from "./store.js";

const byId = (id) => document.getElementById(id);
const hide = byId("hide");
const options = byId("options");
let lastId = 0;

const desk = {
  sheets: new Set(),
  isHidden: () => hide.checked,
  hideSolutions: () => hide.checked || hide.click(),

  lay(record, password) {
    const sheet = new Sheet(record, password, desk);
    desk.sheets.add(sheet);
    byId("sheets").prepend(sheet.element);
    return sheet;
  },

  open(fields, { password, isCheck } = {}) {
    lastId = Math.max(lastId + 1, Date.now());
    const isTyped = !fields.file && !fields.url;
    const sheet = desk.lay({ id: lastId, fields, isCheck, warnings: [], isFinished: isTyped }, password);
    if (isTyped) {
      sheet.store();
      sheet.addBlank();
    } else sheet.read();
    return sheet;
  },
};

// The options hold for these sources alone, and the errors of earlier ones go.
function add(sources, isCheck) {
  if (!sources.length) return;
  const { password, check, instructions, ...chosen } = Object.fromEntries(new FormData(options));
  options.reset();
  for (const sheet of desk.sheets) if (sheet.hasFailed) sheet.remove();
  const fields = { ...chosen, instructions: instructions?.name ? instructions : null };
  const opened = sources.map((source) => desk.open({ ...fields, ...source }, { password, isCheck: isCheck || Boolean(check) }));
  byId("sheets").prepend(...opened.map(({ element }) => element));
  opened[0].element.scrollIntoView({ block: "nearest" });
}

const addFiles = (files, isCheck) => add([...files].map((file) => ({ file })), isCheck);

for (const [opener, picker] of [["choose", "files"], ["shoot", "camera"], ["check", "work"]]) {
  byId(opener).addEventListener("click", () => byId(picker).click());
  byId(picker).addEventListener("change", ({ target }) => {
    addFiles(target.files, opener === "check");
    target.value = "";
  });
}

byId("type").addEventListener("click", () => desk.open({}));
byId("link").addEventListener("submit", (event) => {
  event.preventDefault();
  add([{ url: event.target.url.value.trim() }]);
  event.target.reset();
});

document.addEventListener("dragover", (event) => {
  event.preventDefault();
  byId("intake").classList.add("over");
});
document.addEventListener("dragleave", () => byId("intake").classList.remove("over"));
document.addEventListener("drop", (event) => {
  byId("intake").classList.remove("over");
  if (event.target === options.instructions) return;
  event.preventDefault();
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
  for (const sheet of desk.sheets) for (const shown of [...sheet.cards, sheet]) shown.show();
});

options.addEventListener("submit", (event) => event.preventDefault());
byId("genre").append(genreSelect({ name: "genre" }, "Work it out"));

// A browser that stores nothing says so for each new file.
for (const { record, states } of await kept().catch(() => [])) {
  const sheet = desk.lay(record);
  for (const state of states) sheet.add(state);
  sheet.show();
}
document.body.dataset.ready = "";
