// A small network in SVG: a neighbourhood, a search's results or a term's definitions.

import { buildUrl, createElement, createErrorNotice, createSvgElement, fetchOrThrow, formatCount } from "./client.js";
import { computeLayout } from "./force_layout.js";
import { addPurposeParameters, checkboxes, watchPurposeFilter } from "./purpose_filter.js";
import { Viewport } from "./viewport.js";

const container = document.querySelector("#graph");
const details = container.querySelector(".details");
const statusLine = document.querySelector("#graph-status");
const sourceUrl = new URL(container.dataset.source, location.origin);
const isExpandable = "expandable" in container.dataset;
const scene = createSvgElement("g");
const viewport = new Viewport(container, getBounds, applyTransform, 1.3);
viewport.surface.append(scene);

let nodes = new Map();
let arcs = [];
let latestRequestId = 0;
let selectedId = null; // While a node is selected, hovering over others does not replace its card.

function getBounds() {
  const { x, y, width, height } = scene.getBBox();
  return [x - 20, y - 20, x + width + 20, y + height + 20];
}

function applyTransform() {
  scene.setAttribute("transform", `translate(${viewport.x} ${viewport.y}) scale(${viewport.scale})`);
}

async function loadGraph() {
  const requestId = ++latestRequestId;
  for (const link of document.querySelectorAll("[data-export]")) link.href = addPurposeParameters(link.href);
  if (isExpandable) {
    sourceUrl.searchParams.delete("id");
    for (const id of new URLSearchParams(location.search).getAll("id")) sourceUrl.searchParams.append("id", id);
  }
  try {
    const graph = await (await fetchOrThrow(addPurposeParameters(sourceUrl))).json();
    // The server treats an empty list of purposes as all purposes.
    if (checkboxes.length && !checkboxes.some((checkbox) => checkbox.checked)) {
      Object.assign(graph, { arcs: [], nodes: graph.nodes.filter((node) => node.is_focus || !isExpandable) });
    }
    if (requestId === latestRequestId) drawGraph(graph);
  } catch (error) {
    if (requestId === latestRequestId) statusLine.replaceChildren(createErrorNotice(error, loadGraph));
  }
}

function drawGraph(graph) {
  computeLayout(graph.nodes, graph.arcs, nodes);
  nodes = new Map(graph.nodes.map((node) => [node.id, node]));
  arcs = graph.arcs;
  const kinds = new Set(arcs.map((arc) => arc.kind));
  scene.replaceChildren(...[...kinds].map(createArrowhead), ...arcs.map(drawArc), ...graph.nodes.map(drawNode));
  document
    .querySelector("#graph-list ul")
    .replaceChildren(...arcs.map((arc) => createElement("li", {}, ...describeArc(arc))));
  const noun = checkboxes.length ? "section" : "definition";
  const omittedNotice = graph.left_out
    ? ` Omitted for legibility: ${formatCount(graph.left_out, `more ${noun}`)}.`
    : "";
  statusLine.textContent = `${formatCount(nodes.size, noun)} and ${formatCount(arcs.length, "arrow")}.${omittedNotice}`;
  selectNode(nodes.get(selectedId));
  viewport.fit();
}

function getRadius(node) {
  return 5 + 1.3 * Math.log2(1 + node.in_degree);
}

function createArrowhead(kind) {
  const size = { markerWidth: 10, markerHeight: 8, refX: 9, refY: 4, markerUnits: "userSpaceOnUse" };
  const head = createSvgElement("path", { d: "M0 0L10 4L0 8z" });
  return createSvgElement("marker", { id: `head-${kind}`, class: `p-${kind}`, orient: "auto", ...size }, head);
}

function drawArc(arc) {
  const [from, to] = [nodes.get(arc.source), nodes.get(arc.target)];
  // A slight bend keeps apart the two arrows between sections that cite each other.
  const [x, y] = [(from.x + to.x) / 2 + (to.y - from.y) / 12, (from.y + to.y) / 2 - (to.x - from.x) / 12];
  const inset = (getRadius(to) + 2) / (Math.hypot(to.x - x, to.y - y) || 1);
  const d = `M${from.x} ${from.y}Q${x} ${y} ${to.x + (x - to.x) * inset} ${to.y + (y - to.y) * inset}`;
  const line = createSvgElement("path", { class: "arc", d, "marker-end": `url(#head-${arc.kind})` });
  arc.element = createSvgElement(
    "g",
    { class: `p-${arc.kind}` },
    line,
    createSvgElement("path", { class: "hit-area", d }),
  );
  arc.element.addEventListener("pointerenter", () =>
    showDetails([arc], [], createElement("p", {}, ...describeArc(arc))),
  );
  arc.element.addEventListener("pointerleave", clearHighlight);
  return arc.element;
}

function drawNode(node) {
  const attributes = { transform: `translate(${node.x} ${node.y})`, tabindex: 0, role: "button", "data-id": node.id };
  const label = node.label.replace(" U.S.C. §", " §");
  node.element = createSvgElement(
    "g",
    { class: node.is_focus ? "node focus" : "node", "aria-label": `${label} ${node.detail}`, ...attributes },
    createSvgElement("circle", { r: getRadius(node) }),
    createSvgElement("text", { y: getRadius(node) + 13 }, label),
  );
  for (const type of ["pointerenter", "focus"]) node.element.addEventListener(type, () => showNodeDetails(node));
  for (const type of ["pointerleave", "blur"]) node.element.addEventListener(type, clearHighlight);
  node.element.addEventListener("click", () => viewport.wasDragged || activateNode(node));
  node.element.addEventListener("keydown", (event) => event.key === "Enter" && activateNode(node));
  return node.element;
}

function describeArc(arc) {
  const createLink = (id) => createElement("a", { href: buildUrl(nodes.get(id).place_id) }, nodes.get(id).label);
  if (!checkboxes.length) return [createLink(arc.source), ` ${arc.kind} `, createLink(arc.target)];
  const purposes = Object.entries(arc.weights).map(([name, count]) => `${name.replace("_", " ")} ${count}`);
  return [createLink(arc.source), " cites ", createLink(arc.target), ` (${purposes.join(", ")})`];
}

function showNodeDetails(node) {
  const inDegree = checkboxes.length
    ? [createElement("p", { class: "muted" }, `Cited by ${formatCount(node.in_degree, "section")}`)]
    : [];
  showDetails(
    arcs.filter((arc) => arc.source === node.id || arc.target === node.id),
    [node.id],
    createElement("b", {}, node.label),
    createElement("p", {}, node.detail),
    ...inDegree,
    createElement("a", { class: "read", href: buildUrl(node.place_id) }, "Read it"),
  );
}

function showDetails(highlightedArcs, ids, ...content) {
  const highlightedIds = new Set([...ids, ...highlightedArcs.flatMap((arc) => [arc.source, arc.target])]);
  for (const arc of arcs) arc.element.classList.toggle("dimmed", !highlightedArcs.includes(arc));
  for (const node of nodes.values()) node.element.classList.toggle("dimmed", !highlightedIds.has(node.id));
  if (selectedId) return;
  details.replaceChildren(...content);
  details.hidden = false;
}

/** Keep the card of `node` open. Without a node, clear the selection. */
function selectNode(node) {
  selectedId = null;
  details.hidden = true;
  if (node) showNodeDetails(node);
  selectedId = node?.id ?? null;
  details.classList.toggle("pinned", Boolean(node));
  for (const other of nodes.values()) other.element.classList.toggle("selected", other === node);
  clearHighlight();
}

function clearHighlight() {
  for (const element of scene.querySelectorAll(".dimmed")) element.classList.remove("dimmed");
}

/** Select `node`, and add its neighbors to the graph if it can be expanded. */
async function activateNode(node) {
  selectNode(node);
  if (!isExpandable || node.is_focus) return;
  const url = new URL(location.href);
  url.searchParams.append("id", node.id);
  history.pushState(null, "", url);
  await loadGraph();
  nodes.get(node.id)?.element.focus({ preventScroll: true });
  clearHighlight();
}

viewport.surface.addEventListener("click", (event) => {
  if (event.target === viewport.surface && !viewport.wasDragged) selectNode();
});
container.addEventListener("keydown", (event) => event.key === "Escape" && selectNode());
watchPurposeFilter(loadGraph);
loadGraph();
