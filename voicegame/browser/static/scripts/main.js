// The static site's entry, in place of the served page's.

import { WORDS } from "../release.js";
import { byId, setText } from "./dom.js";
import { recall } from "./memory.js";
import { GameLink } from "./site/game-link.js";
import { offerStart } from "./start.js";
import { changeLanguage, word } from "./words.js";

// No server chose the page's language.
const wanted = [recall("language"), ...navigator.languages].map((tag) => tag.split("-")[0]);
const language = wanted.find((code) => code in WORDS) ?? document.documentElement.lang;
changeLanguage(language, WORDS[language]);
setText(byId("welcome-note"), word("tagline"));
document.querySelector("link[rel=manifest]")?.setAttribute("href", `manifest-${language}.json`);

const link = new GameLink();
offerStart((listener) => link.connect(listener));
