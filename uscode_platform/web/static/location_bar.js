// The sticky bar of a section or level: its pinpoint citation, and the buttons that copy.

import { buildUrl, createElement } from "./client.js";

const STATUS_DURATION_MS = 3000;

const bar = document.querySelector(".location-bar");
const statusElement = document.querySelector("#copy-status");
const { entryId, entryCitation } = bar.dataset;
let currentProvision = null;
let statusTimer = 0;

/** Make `provision`, or the whole section if it is null, the one that the bar cites and copies. */
export function updatePinpoint(provision) {
  currentProvision = provision;
  document.querySelector("#pinpoint").textContent = formatCitation(provision);
}

function formatCitation(provision) {
  const designations = provision?.id.split("/").slice(entryId.split("/").length) ?? [];
  return entryCitation + designations.map((designation) => `(${designation.split("#")[0]})`).join("");
}

function formatLink() {
  const url = buildUrl(currentProvision?.id ?? entryId);
  url.search = location.search;
  return url.href;
}

/** Return the selected statutory text, or else the current provision's, with its citation. */
function formatQuotation() {
  const statute = document.querySelector("article .statute");
  const range = getSelection().isCollapsed ? null : getSelection().getRangeAt(0);
  const container = range?.commonAncestorContainer;
  const isSelected = container && statute.contains(container);
  const provision = isSelected ? (container.closest ? container : container.parentElement).closest(".provision") : currentProvision;
  const blocks = [...(provision ?? statute).querySelectorAll("p, tr")];
  const text = isSelected ? getSelection().toString() : blocks.map((block) => block.innerText).join("\n");
  return `“${text.trim().replaceAll(/\n{2,}/g, "\n")}” ${formatCitation(provision)}.`;
}

async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Over plain HTTP to another machine, the Clipboard API is unavailable.
  const { activeElement } = document;
  const textArea = bar.appendChild(createElement("textarea", { class: "visually-hidden" }, text));
  textArea.select();
  const isCopied = document.execCommand("copy");
  textArea.remove();
  activeElement.focus({ preventScroll: true });
  if (!isCopied) throw new Error("The copy command failed.");
}

bar.addEventListener("click", async ({ target: { dataset } }) => {
  const formatters = { citation: () => formatCitation(currentProvision), link: formatLink, quotation: formatQuotation };
  if (!dataset.copy) return;
  statusElement.textContent = await copyText(formatters[dataset.copy]()).then(
    () => `Copied the ${dataset.copy}.`,
    () => "The browser denied access to the clipboard.",
  );
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => statusElement.replaceChildren(), STATUS_DURATION_MS);
});
