// On every page: the card that previews a citation or a term, and "/" for the search box.

import { buildUrl, createElement, loadFragment } from "./client.js";

const PREVIEW_SELECTOR = "[data-target], [data-definition], .citation, .footnote-marker";
const HOVER_DELAY_MS = 250;

const card = createElement("div", {
  class: "card",
  role: "dialog",
  "aria-label": "Preview",
  tabindex: "0",
  hidden: "",
});
document.body.append(card);
let activeLink = null;
let timer = 0;
let isTouch = false;

async function openPreview(link) {
  clearTimeout(timer);
  activeLink = link;
  const { target, definition } = link.dataset;
  const description = link.getAttribute("aria-description");
  const content = description ? [createElement("p", { class: "description" }, description)] : [];
  if (target || definition) {
    const at = link.closest(".provision")?.id;
    const url = target ? buildUrl("/parts/place", { id: target }) : buildUrl("/parts/definition", { id: definition, at });
    content.push(createElement("div"));
    await loadFragment(content.at(-1), url);
  }
  if (link.matches(":focus-visible") && content.length) {
    content.unshift(createElement("p", { class: "description" }, "Press ↓ to enter this preview, and Escape to close it."));
  }
  if (activeLink !== link || !content.length) return;
  card.replaceChildren(...content);
  card.hidden = false;
  card.scrollTop = 0;
  const linkRect = link.getBoundingClientRect();
  const fitsBelow = linkRect.bottom + card.offsetHeight + 8 < innerHeight || linkRect.top < card.offsetHeight;
  const left = Math.max(8, Math.min(linkRect.left, document.documentElement.clientWidth - card.offsetWidth - 8));
  card.style.left = `${scrollX + left}px`;
  card.style.top = `${scrollY + (fitsBelow ? linkRect.bottom + 6 : linkRect.top - card.offsetHeight - 6)}px`;
}

function closePreview() {
  clearTimeout(timer);
  activeLink = null;
  card.hidden = true;
}

function schedulePreview(event) {
  // A card that has the focus stays until the focus leaves it.
  if (event.type === "pointerover" && (event.pointerType === "touch" || card.contains(document.activeElement))) return;
  clearTimeout(timer);
  if (card.contains(event.target)) return;
  const link = event.target.closest(PREVIEW_SELECTOR);
  if (!link) timer = setTimeout(closePreview, HOVER_DELAY_MS);
  else if (link !== activeLink) timer = setTimeout(openPreview, HOVER_DELAY_MS, link);
}

document.addEventListener("pointerover", schedulePreview);
document.addEventListener("focusin", schedulePreview);

document.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));

document.addEventListener("click", async (event) => {
  // A touch screen has no hover, so a tap on a citation previews it too. The card links to the target.
  const link = event.target.closest(isTouch ? "[data-definition], .citation, .footnote-marker" : "[data-definition]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    await openPreview(link);
    card.focus({ preventScroll: true });
  } else if (!event.composedPath().includes(card) && !event.target.closest("span.citation")) {
    closePreview();
  }
});

function leavePreview() {
  if (card.contains(document.activeElement)) activeLink?.focus();
  closePreview();
}

/** Return whether Tab would move the focus out of the card, which is at the end of the document. */
function isLeavingCard(event) {
  const lastStop = [card, ...card.querySelectorAll("a, button")].at(-1);
  return event.key === "Tab" && event.target === (event.shiftKey ? card : lastStop);
}

document.addEventListener("keydown", (event) => {
  isTouch = false;
  if (event.key === "Escape") {
    leavePreview();
  } else if (isLeavingCard(event)) {
    leavePreview(); // The browser then continues from the link that opened the card.
  } else if (["ArrowDown", "PageDown"].includes(event.key) && event.target === activeLink && !card.hidden) {
    event.preventDefault();
    card.focus({ preventScroll: true });
    card.scrollBy(0, 40);
  } else if (event.key === "/" && !event.target.matches("input, select, textarea")) {
    event.preventDefault();
    document.querySelector("input[type=search]").focus();
  }
});
