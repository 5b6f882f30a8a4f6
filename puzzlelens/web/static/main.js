// Takes puzzles in: chosen, dropped, pasted, photographed, linked or typed.

import { genreSelect } from "./catalogue.js";
import { Sheet } from "./sheet.js";
import { kept, onOtherTabs } from "./store.js";

const byId = (id) => document.getElementById(id);
const hide = byId("hide");
const options = byId("options");
const { purpose } = byId("purpose").elements;
let lastId = 0;

const desk = {
  sheets: new Set(),
  isHidden: () => hide.checked,

  // Those that are set. They hold once.
  takeOptions() {
    const chosen = [...new FormData(options)].filter(([, value]) => value.name ?? value);
    options.reset();
    return Object.fromEntries(chosen);
  },

  lay(record, password) {
    const sheet = new Sheet(record, password, desk);
    desk.sheets.add(sheet);
    byId("sheets").prepend(sheet.element);
    return sheet;
  },

  open(fields, { password, isCheck = purpose.value === "check" } = {}) {
    lastId = Math.max(lastId + 1, Date.now());
    const isTyped = !fields.file && !fields.url;
    const sheet = desk.lay({ id: lastId, fields, isCheck, warnings: [], isFinished: isTyped }, password);
    if (isTyped) {
      sheet.store();
      sheet.addBlank();
    } else sheet.read();
    sheet.bringIntoView();
    return sheet;
  },
};

function setPurpose(value) {
  purpose.value = value;
  localStorage.setItem("purpose", value);
}

// A solution can't be unseen, so a first picture waits for a choice. False if the person makes none.
async function hasPurpose(sources) {
  if (purpose.value || !sources.some(({ file }) => file?.type.startsWith("image/"))) return true;
  const dialog = byId("which");
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue) setPurpose(dialog.returnValue);
  return Boolean(dialog.returnValue);
}

// The options hold for these sources alone, and the errors of earlier ones go.
async function add(sources) {
  if (!sources.length || !(await hasPurpose(sources))) return;
  const { password, ...fields } = desk.takeOptions();
  for (const sheet of desk.sheets) if (sheet.hasFailed) sheet.remove();
  const opened = sources.map((source) => desk.open({ ...fields, ...source }, { password }));
  byId("sheets").prepend(...opened.map(({ element }) => element));
  opened[0].bringIntoView();
}

const addFiles = (files) => add([...files].map((file) => ({ file })));

for (const [opener, picker] of [["choose", "files"], ["shoot", "camera"]]) {
  byId(opener).addEventListener("click", () => byId(picker).click());
  byId(picker).addEventListener("change", ({ target }) => {
    addFiles(target.files);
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

purpose.value = localStorage.getItem("purpose");
byId("purpose").addEventListener("change", () => setPurpose(purpose.value));

hide.checked = localStorage.getItem("hide") === "true";
hide.addEventListener("change", () => {
  localStorage.setItem("hide", hide.checked);
  for (const sheet of desk.sheets) {
    if (sheet.canReveal) sheet.reveal();
    for (const shown of [...sheet.cards, sheet]) shown.show();
  }
});

options.addEventListener("submit", (event) => event.preventDefault());
byId("genre").append(genreSelect({ name: "genre" }, "Work it out"));

// A browser that stores nothing says so for each new file.
for (const { record, puzzles } of await kept().catch(() => [])) {
  const sheet = desk.lay(record);
  for (const [key, puzzle] of puzzles) sheet.add(puzzle, key);
  sheet.show();
}
onOtherTabs(([id, key], value) => [...desk.sheets].find(({ record }) => record.id === id)?.adopt(key, value));
document.body.dataset.ready = "";
