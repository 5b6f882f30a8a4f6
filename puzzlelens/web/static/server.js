// Talks to the server. Every failure is thrown as an Error with a message for the user.

export const settings = await (await request("api/settings")).json();

export async function* solveFile(fields, signal) {
  const response = await request("api/solve", { method: "POST", body: form(fields), signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) throw new Error("The connection was lost before the last page.");
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error) throw new Error(event.error);
      if (event.end) return;
      if (event.views) yield event;
    }
  }
}

export async function solvePuzzle(puzzle) {
  const headers = { "Content-Type": "application/json" };
  return (await request("api/puzzle", { method: "POST", headers, body: JSON.stringify(puzzle) })).json();
}

export async function makeFile(kind, fields, results) {
  const body = form({ ...fields, results: new Blob([JSON.stringify(results)]) });
  return (await request(`api/${kind}`, { method: "POST", body })).blob();
}

function form(fields) {
  if (fields.file?.size > settings.max_upload_bytes) {
    throw new Error(`The file is over the limit of ${Math.round(settings.max_upload_bytes / 2 ** 20)} MB.`);
  }
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) data.append(name, value);
  return data;
}

async function request(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server can't be reached, or the file can't be read. Is puzzlelens serve still running?");
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Error(body.error ?? `The server answered ${response.status}.`);
}
