// The page of a section or level: the sidebar's panels, whose state is in the URL, and the keyboard focus.

import { loadFragment } from "./client.js";
import { updatePinpoint } from "./location_bar.js";

const FILTER_PARAMETERS = ["purpose", "page"];

const tabs = [...document.querySelectorAll(".tabs a")];
const citingPanel = document.querySelector("#cited-by");
const purposeCheckbox = document.querySelector("#show-purposes");
const getParameter = (name) => new URLSearchParams(location.search).get(name);
let loadedCitingUrl = getCitingUrl();

function getCitingUrl() {
  const url = new URL(citingPanel.dataset.citingUrl, location.origin);
  for (const name of FILTER_PARAMETERS) if (getParameter(name)) url.searchParams.set(name, getParameter(name));
  return url.href;
}

function getHashTarget() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null; // The fragment is not valid percent-encoding.
  }
}

/** Show the panel, filter and labels that the URL selects. A fragment inside a panel overrides `panel`. */
async function applyUrl() {
  const panelId = getHashTarget()?.closest(".panel")?.id ?? getParameter("panel");
  const selectedTab = tabs.find((tab) => tab.hash === `#${panelId}`) ?? tabs[0];
  for (const tab of tabs) {
    tab.setAttribute("aria-current", tab === selectedTab);
    document.querySelector(tab.hash).classList.toggle("inactive", tab !== selectedTab);
  }
  if (purposeCheckbox) purposeCheckbox.checked = getParameter("labels") === "purpose";
  document.querySelector("article").classList.toggle("show-purposes", getParameter("labels") === "purpose");
  updatePinpoint(getHashTarget()?.closest(".provision") ?? document.querySelector(".selected"));
  const panel = document.querySelector(selectedTab.hash);
  const { source } = panel.dataset;
  delete panel.dataset.source;
  if (source) loadFragment(panel, source);
  if (loadedCitingUrl !== getCitingUrl()) await loadFragment(citingPanel, (loadedCitingUrl = getCitingUrl()));
}

/** Add a history entry in which the URL has `parameters`. A null value removes its parameter. */
function pushParameters(parameters) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (parameters.panel && getHashTarget()?.closest(".panel")) url.hash = "";
  if (url.href !== location.href) history.pushState(null, "", url);
  return applyUrl();
}

function focusElement(element, shouldScroll) {
  if (!element) return;
  if (element.matches("details")) element.open = true;
  if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  if (shouldScroll) element.scrollIntoView({ block: element.closest("#sidebar") ? "nearest" : "start" });
}

document.querySelector("#sidebar").addEventListener("click", async (event) => {
  const link = event.target.closest(".tabs a, a[data-filter]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (tabs.includes(link)) return pushParameters({ panel: link.hash.slice(1) });
  const { searchParams } = new URL(link.href);
  await pushParameters(Object.fromEntries(FILTER_PARAMETERS.map((name) => [name, searchParams.get(name)])));
  citingPanel.querySelector("[aria-current=true], a, button")?.focus();
});

purposeCheckbox?.addEventListener("change", () => pushParameters({ labels: purposeCheckbox.checked && "purpose" }));
addEventListener("popstate", applyUrl);
addEventListener("hashchange", () => {
  applyUrl();
  focusElement(getHashTarget(), Boolean(getHashTarget()?.closest(".panel")));
});

applyUrl();
const isNewVisit = performance.getEntriesByType("navigation")[0].type === "navigate";
const selectedProvision = document.querySelector(".selected");
if (selectedProvision) {
  // The focus starts in the provision, so the skip links are repeated after it.
  const skipLinks = [...document.querySelectorAll(".skip-link")].slice(1).map((link) => link.cloneNode(true));
  for (const link of skipLinks) link.textContent += " from here";
  selectedProvision.after(...skipLinks);
}
focusElement(getHashTarget() ?? selectedProvision, isNewVisit);
