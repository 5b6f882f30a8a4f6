// A file's downloads: its solved copy, and its labelled set.

import { button, download } from "./dom.js";
import { titleOf } from "./messages.js";
import { postForm } from "./server.js";

export function downloadButtons(sheet) {
  const isOffered = !sheet.isReading && !sheet.isHidden();
  const solved = isOffered ? sheet.cards.filter(({ summary }) => ["solved", "solving"].includes(summary.status)) : [];
  const saving = (route, name) => () => sheet.attempt(() => save(sheet, route, name));
  const title = "The file, and its solved puzzles as labels for puzzlelens regress";
  return [
    solved.length > 0 && button("Solved PDF", saving("solved-pdf", `${sheet.stem}-solved.pdf`)),
    solved.some(({ summary }) => summary.page) && button("Labelled set", saving("labelled-set", `${sheet.stem}-set.zip`), { title }),
  ];
}

async function save(sheet, route, name) {
  await sheet.settled();
  const entries = sheet.cards.map(({ entry }) => entry).filter(({ result }) => result);
  const results = new Blob([JSON.stringify(entries.map(({ result }) => result))]);
  const hints = JSON.stringify(entries.map(({ state }) => state.chosenGenre ?? null));
  const { isFinished, fields: { file, genre, pages: chosen } } = sheet.record;
  const pages = isFinished ? chosen : [...new Set(entries.map(({ result }) => result.page))].filter(Boolean).join();
  download(await (await postForm(route, { file, genre, password: sheet.password, results, hints, pages })).blob(), name);
  const left = sheet.cards.filter(({ entry }) => !entry.result).map(({ summary }) => titleOf(summary));
  if (left.length) sheet.remark = `Left out of ${name}, as faulty or not filled in: ${left.join(", ")}`;
}
