import { manner } from "./input/manner.js";

/** What the game needs to know of the device before it speaks. */
export function arrival() {
  return {
    languages: navigator.languages.slice(0, 20),
    manner: manner(),
    minutes_east: -new Date().getTimezoneOffset(),
  };
}
