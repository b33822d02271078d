// Whatever is too small, covered, cut off or beyond the screen.
(scrolls) => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const { width, height } = visualViewport;
  const found = scrollWidth > width || (scrollHeight > height && !scrolls) ? ["the page"] : [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
  const holds = (outer, inner) =>
    ["left", "top"].every((side) => inner[side] >= outer[side] - 2) &&
    ["right", "bottom"].every((side) => inner[side] <= outer[side] + 2);

  for (const control of shown("button, input")) {
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const covered = !control.contains(top) && !control.closest(".settling");
    if (Math.min(box.width, box.height) < 47.9 || covered) found.push(control.outerHTML);
  }
  const felt = document.querySelector("#felt").getBoundingClientRect();
  for (const part of shown("#felt > *")) {
    if (!holds(felt, part.getBoundingClientRect())) found.push(`#${part.id} leaves the felt`);
  }
  for (const answers of shown("#game:not(.listing).playing #options")) {
    if (answers.scrollHeight > answers.clientHeight + 1) found.push("the answers are cut off");
  }
  for (const label of shown("#tools span, .choices button, .effect, #round, h1")) {
    const text = label.firstChild;
    for (const { 0: word, index } of text?.data.matchAll(/[^\s-]+/g) ?? []) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...rest] = range.getClientRects();
      const box = (label.closest("button") ?? label.parentElement).getBoundingClientRect();
      if (rest.some(({ top }) => top > first.top + 4) || !holds(box, first)) found.push(word);
    }
  }
  return found;
};
