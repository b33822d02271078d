// Whatever is too small, covered, cut off or beyond the screen. Scrolling down to it is allowed.
() => {
  const SLACK = 2;
  const found = new Set();
  const page = document.documentElement;
  const { width } = visualViewport;
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.id || element.ariaLabel || element.textContent || element.tagName;
  const isDrawn = (element) => element.checkVisibility() && boxOf(element).width > 1;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isDrawn);
  const within = (outer, inner, from, to) => inner[from] >= outer[from] - SLACK && inner[to] <= outer[to] + SLACK;
  const holds = (outer, inner) => within(outer, inner, "left", "right") && within(outer, inner, "top", "bottom");
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const scrolled = [page, ...shown("#felt, #news, .panel, #log")].map((each) => [each, each.scrollTop]);
  for (const [each] of scrolled) each.scrollTop = 0;
  for (const each of shown(".settling")) each.classList.remove("settling");

  if (page.scrollWidth > width + 1) found.add("the page is wider than the screen");

  for (const parent of shown("#game, header, #felt, #centre, #question, #tools, #line, .panel, #cards .card")) {
    const parts = [...parent.children].filter(isDrawn);
    const scrolls = getComputedStyle(parent).overflowY === "auto";
    const { left, right, top, bottom } = boxOf(parent);
    const room = { left, right, top, bottom: scrolls ? top + parent.scrollHeight + SLACK : bottom };
    for (const [place, part] of parts.entries()) {
      if (!holds(room, boxOf(part))) found.add(`${nameOf(part)} leaves ${nameOf(parent)}`);
      const covered = parts.slice(0, place).find((other) => overlap(boxOf(other), boxOf(part)));
      if (covered) found.add(`${nameOf(part)} covers ${nameOf(covered)}`);
    }
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement;
    if (!element.checkVisibility() || element.closest(".unseen, .overlaid, svg, .corner, .emblem")) continue;
    if (getComputedStyle(element).clipPath !== "none") continue;
    const frame = boxOf(element.closest("button, li, p, h1, h2, div") ?? element);
    // A name or an address may be longer than any line, and so may a word in text of twice the size.
    const mayBreak = element.closest(".name, #link") || parseFloat(getComputedStyle(page).fontSize) > 16;
    for (const { 0: word, index } of text.data.matchAll(/[^\s\-/]+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()];
      const { left, right, top, bottom, height } = range.getBoundingClientRect();
      const ink = { left, right, top: top + Math.min(height / 4, 12), bottom: bottom - Math.min(height / 4, 12) };
      if (!holds(frame, ink) || !within({ left: 0, right: width }, ink, "left", "right")) found.add(`"${word}" is cut off`);
      if (!mayBreak && pieces.some((piece) => piece.top > pieces[0].top + 4)) found.add(`"${word}" is broken`);
    }
  }

  for (const control of shown("button, input")) {
    control.scrollIntoView({ block: "nearest" });
    const box = boxOf(control);
    if (Math.min(box.width, box.height) < 47.9) found.add(`${nameOf(control)} is too small`);
    const middle = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
    if (!control.contains(document.elementFromPoint(box.x + box.width / 2, middle))) {
      found.add(`${nameOf(control)} cannot be hit`);
    }
  }
  for (const [each, top] of scrolled) each.scrollTop = top;
  return [...found];
};
