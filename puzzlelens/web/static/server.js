// Talks to the server. Every failure is thrown as an Error with a message for the user.
// One with `mayPass` is no fault of the request, which is worth sending again.

const passing = (message) => Object.assign(new Error(message), { mayPass: true });

export const [settings, genres] = await Promise.all(["settings", "genres"].map(async (route) => (await request(route)).json()));

export async function* pageEvents(route, fields, signal) {
  const response = await request(route, { method: "POST", body: form(fields), signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) throw passing("The connection was lost.");
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error) throw new Error(event.error);
      if (event.end) return;
      if (event.views) yield event;
    }
  }
}

export async function postJson(route, content) {
  const headers = { "Content-Type": "application/json" };
  return (await request(route, { method: "POST", headers, body: JSON.stringify(content) })).json();
}

export function postForm(route, fields) {
  return request(route, { method: "POST", body: form(fields) });
}

function form(fields) {
  if ((fields.file?.size ?? 0) + (fields.instructions?.size ?? 0) > settings.max_upload_bytes) {
    throw new Error(`The upload is over the limit of ${Math.round(settings.max_upload_bytes / 2 ** 20)} MB.`);
  }
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) data.append(name, value);
  return data;
}

async function request(route, options) {
  const response = await fetch(`api/${route}`, options).catch(() => {
    throw passing("The server can't be reached, or the file can't be read. Is puzzlelens serve still running?");
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  const message = body.error ?? `The server answered ${response.status}.`;
  throw response.status >= 500 ? passing(message) : new Error(message);
}
