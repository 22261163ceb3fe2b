// The language and the light.

import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { chip, labelled } from "./controls.js";

const LANGUAGES = { en: "English", fr: "Français", pl: "Polski" };
const daylight = matchMedia("(prefers-color-scheme: light)");

/** Take up what was chosen, or else what the browser prefers. */
export function applySettings() {
  const wanted = [recall("lang"), ...navigator.languages.map((each) => each.slice(0, 2))];
  app.lang = wanted.find((each) => each && Object.hasOwn(LANGUAGES, each)) ?? "en";
  document.documentElement.lang = app.lang;
  document.documentElement.dataset.theme = recall("theme") ?? (daylight.matches ? "light" : "dark");
}
daylight.addEventListener("change", applySettings);

export function settings() {
  const speak = (/** @type {string} */ lang) => {
    remember("lang", lang);
    location.reload();
  };
  const light = (/** @type {string} */ theme) => {
    remember("theme", theme);
    applySettings();
  };
  return [
    labelled(
      t("language"),
      Object.entries(LANGUAGES).map(([lang, name]) => chip(name, lang === app.lang, () => speak(lang), { lang })),
    ),
    labelled(
      t("theme"),
      ["dark", "light"].map((each) =>
        chip(t(each), document.documentElement.dataset.theme === each, () => light(each)),
      ),
    ),
  ];
}
