// The genres, as the server describes them. Nothing else in the page knows any.

import { html, option } from "./dom.js";
import { genres } from "./server.js";

// By what the server takes as a genre: its id, or its name with a constraint. Those names are never a user's genre's.
const CHOICES = new Map(Object.entries(genres).flatMap(([genre, { name, constraints, is_own: isOwn }]) => [
  [genre, { genre, label: name, constraints: [] }],
  ...Object.entries(isOwn ? {} : constraints).map(([id, own]) => [own.name, { genre, label: own.name, constraints: [id] }]),
]));

export const genreChoice = (value) => CHOICES.get(value);
export const genreName = (genre) => genres[genre]?.name ?? genre;

export function genreSelect(attributes, unchosen) {
  const named = [...CHOICES].sort(([, one], [, other]) => one.label.localeCompare(other.label));
  return html("select", attributes, option("", unchosen), named.map(([value, { label }]) => option(value, label)));
}

// The genre's layers that its modifiers leave, and then theirs.
function modifiedLayers({ layers, modifiers: offered }, ids) {
  const modifiers = ids.map((id) => offered[id]);
  const kept = layers.filter(({ id }) => !modifiers.some(({ removes }) => removes.includes(id)));
  const isCoded = modifiers.some((modifier) => modifier.takes_letters);
  const all = [...kept, ...modifiers.flatMap((modifier) => modifier.layers)];
  return all.map((layer) => (isCoded && layer.measures ? { ...layer, wanted: `${layer.wanted}, in digits or letters` } : layer));
}

// The constraints' layers come last. Layers that share an editor and a field are one to the user.
export function layersOf({ genre, modifiers = [] }, constraints) {
  const offered = genres[genre];
  const merged = new Map();
  for (const layer of [...modifiedLayers(offered, modifiers), ...constraints.flatMap((id) => offered.constraints[id].layers)]) {
    const key = String([layer.editor, layer.fields, layer.kind]);
    const first = merged.get(key) ?? { choices: [] };
    const choices = [...first.choices, ...layer.choices.filter(({ token }) => !offers(first, token))];
    const wanted = [first.wanted, layer.wanted].filter(Boolean).join(", or ");
    const either = (name) => ({ [name]: first[name] || layer[name] });
    merged.set(key, { ...layer, key, field: layer.fields[0], choices, wanted, ...either("up_to_size"), ...either("required") });
  }
  return [...merged.values()];
}

export const offers = (layer, token) => layer.choices.some((choice) => choice.token === token);
