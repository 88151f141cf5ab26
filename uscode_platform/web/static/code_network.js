// The whole Code on a canvas. Drawing every arc takes many frames, so it is done off screen, a batch at a time.
// During a zoom or pan, the cached layers are only translated and scaled.

import { buildUrl, createElement, createErrorNotice, fetchOrThrow, formatCount } from "./client.js";
import { checkboxes, watchPurposeFilter } from "./purpose_filter.js";
import { Viewport } from "./viewport.js";

const ARCS_PER_FRAME = 2500;
const REDRAW_DEBOUNCE_MS = 140;
const NODE_COLOR = "#1d3557";
const OVERVIEW_NODE_COLOR = "#7d90ab";
const DENSE_ARC_COUNT = 1500; // Above this many, the arcs are a faint background.
const TITLE_PATTERN = /^(?:title\s*)?(\d+a?)(?:\s*U\.?\s?S\.?\s?C\.?)?$/i;

const container = document.querySelector("#code-network");
const details = container.querySelector(".details");
const statusLine = document.querySelector("#graph-status");
const findInput = document.querySelector("#find input");
document.querySelector("#find").addEventListener("submit", (event) => event.preventDefault());
const layout = await fetchLayout();
const styles = checkboxes.map((checkbox) => getComputedStyle(checkbox.nextElementSibling));
const colors = styles.map((style) => style.getPropertyValue("--purpose"));
const dashes = styles.map((style) => style.getPropertyValue("--dash").split(" ").map(Number).filter(Boolean));
const extent = layout.radius * 1.03;
const viewport = new Viewport(container, () => [-extent, -extent, extent, extent], scheduleRedraw);
const [arcLayer, nodeLayer] = [document.createElement("canvas"), document.createElement("canvas")];
const inDegrees = new Uint32Array(layout.ids.length);
for (const target of layout.targets) inDegrees[target]++;

let arcPurposes; // For each arc, the index of its most frequent selected purpose, or -1.
let arcOpacity = 1;
let layerTransform = null; // The viewport transform at which the layers were drawn.
let [selectedIndex, hoveredIndex] = [-1, -1];
let [timer, batchFrameId, paintFrameId] = [0, 0, 0];

const toScreenX = (x) => x * viewport.scale + viewport.x;
const toScreenY = (y) => y * viewport.scale + viewport.y;
const getRadius = (index) =>
  Math.max(0.45, Math.min(viewport.scale, 14) * (0.26 + 0.075 * Math.log2(1 + inDegrees[index])));

/** Return the layout. After a failure, wait until the user retries. */
async function fetchLayout() {
  for (;;) {
    try {
      return await (await fetchOrThrow(container.dataset.source)).json();
    } catch (error) {
      await new Promise((resolve) => statusLine.replaceChildren(createErrorNotice(error, resolve)));
      statusLine.textContent = "Loading…";
    }
  }
}

function applyPurposeFilter() {
  const selectedPurposes = checkboxes.flatMap((checkbox, purpose) => (checkbox.checked ? [purpose] : []));
  arcPurposes = Int8Array.from(layout.sources, (_, arc) => {
    const getWeight = (purpose) => layout.weights[purpose]?.[arc] ?? 0;
    const pickHeavier = (best, purpose) => (getWeight(purpose) > getWeight(best) ? purpose : best);
    return selectedPurposes.reduce(pickHeavier, -1);
  });
  const arcCount = arcPurposes.filter((purpose) => purpose >= 0).length;
  statusLine.textContent = `${formatCount(layout.ids.length, "section")} and ${formatCount(arcCount, "arrow")}.`;
}

function resetCanvas(canvas) {
  [canvas.width, canvas.height] = viewport.size.map((length) => length * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

function scheduleRedraw() {
  cancelAnimationFrame(batchFrameId);
  clearTimeout(timer);
  container.setAttribute("aria-busy", true);
  timer = setTimeout(redrawLayers, layerTransform ? REDRAW_DEBOUNCE_MS : 0);
  schedulePaint();
}

function redrawLayers() {
  layerTransform = { scale: viewport.scale, x: viewport.x, y: viewport.y };
  const [width, height] = viewport.size;
  const isNodeVisible = layout.x.map((x, index) => {
    const [left, top] = [toScreenX(x), toScreenY(layout.y[index])];
    return left >= 0 && left <= width && top >= 0 && top <= height;
  });
  drawNodes(resetCanvas(nodeLayer), isNodeVisible);
  const arcs = [...arcPurposes.keys()].filter(
    (arc) => arcPurposes[arc] >= 0 && isNodeVisible[layout.sources[arc]] && isNodeVisible[layout.targets[arc]],
  );
  const context = resetCanvas(arcLayer);
  arcOpacity = arcs.length > DENSE_ARC_COUNT ? 0.22 : 1;
  context.globalAlpha = Math.min(0.6, Math.max(0.03, 11 / Math.sqrt(arcs.length + 1)));
  const drawBatch = (start) => {
    for (const arc of arcs.slice(start, start + ARCS_PER_FRAME)) drawArc(context, arc, arcs.length < 600);
    paintLayers();
    if (start + ARCS_PER_FRAME < arcs.length)
      batchFrameId = requestAnimationFrame(() => drawBatch(start + ARCS_PER_FRAME));
    else container.setAttribute("aria-busy", false);
  };
  drawBatch(0);
}

function drawNodes(context, isNodeVisible) {
  for (const [regions, color] of [
    [layout.titles, "#8a919b"],
    [layout.chapters, "#d0d3d6"],
  ]) {
    context.strokeStyle = color;
    for (const region of regions.filter((candidate) => isRegionVisible(candidate, 7)))
      traceCircle(context, region.x, region.y, region.radius * viewport.scale).stroke();
  }
  context.fillStyle = viewport.scale < 4 ? OVERVIEW_NODE_COLOR : NODE_COLOR;
  isNodeVisible.forEach((isVisible, index) => {
    if (!isVisible) return;
    const radius = getRadius(index);
    if (radius > 1.2) traceCircle(context, layout.x[index], layout.y[index], radius).fill();
    else
      context.fillRect(
        toScreenX(layout.x[index]) - radius,
        toScreenY(layout.y[index]) - radius,
        2 * radius,
        2 * radius,
      );
  });
  Object.assign(context, { textAlign: "center", strokeStyle: "#fff", lineWidth: 4, lineJoin: "round" });
  context.fillStyle = NODE_COLOR;
  for (const chapter of layout.chapters.filter((region) => isRegionVisible(region, 48))) {
    const maxLength = Math.floor((chapter.radius * viewport.scale) / 3.6);
    drawLabel(
      context,
      chapter.heading.length > maxLength ? `${chapter.heading.slice(0, maxLength)}…` : chapter.heading,
      chapter.x,
      chapter.y - chapter.radius,
      "11px",
    );
  }
  if (viewport.scale > 26) {
    isNodeVisible.forEach(
      (isVisible, index) =>
        isVisible &&
        drawLabel(context, layout.cites[index].split(" ").pop(), layout.x[index], layout.y[index] + 0.62, "10px"),
    );
  }
}

/** Label the visible titles on opaque boxes, above all else. A label that would overlap a larger title's is omitted. */
function drawTitleLabels(context) {
  const [width, height] = viewport.size;
  const boxes = [];
  Object.assign(context, { font: "700 13px system-ui, sans-serif", textAlign: "center", globalAlpha: 1 });
  for (const title of layout.titles.filter((region) => isRegionVisible(region, 3)).sort((a, b) => b.radius - a.radius)) {
    const [radius, centerX, centerY] = [title.radius * viewport.scale, toScreenX(title.x), toScreenY(title.y)];
    const isLarge = radius > 110;
    const text = isLarge ? `${title.cite}: ${title.heading}`.slice(0, 60) : title.id.split("/t").pop();
    const halfWidth = context.measureText(text).width / 2 + 5;
    // The label of a title that is partly off screen stays on screen.
    const x = isLarge ? Math.max(halfWidth, Math.min(centerX, width - halfWidth)) : centerX;
    const y = isLarge ? Math.max(12, Math.min(centerY - radius, height - 12)) : centerY;
    if (isLarge && Math.hypot(x - centerX, y - centerY) > radius + 12) continue;
    if (boxes.some((box) => Math.abs(box.x - x) < box.halfWidth + halfWidth && Math.abs(box.y - y) < 18)) continue;
    boxes.push({ x, y, halfWidth });
    context.fillStyle = NODE_COLOR;
    context.beginPath();
    context.roundRect(x - halfWidth, y - 9, 2 * halfWidth, 18, 4);
    context.fill();
    context.fillStyle = "#fff";
    context.fillText(text, x, y + 4.5);
  }
}

function isRegionVisible({ x, y, radius }, minRadius) {
  const [[width, height], screenRadius] = [viewport.size, radius * viewport.scale];
  const [left, top] = [toScreenX(x), toScreenY(y)];
  return (
    screenRadius > minRadius &&
    left > -screenRadius &&
    left < width + screenRadius &&
    top > -screenRadius &&
    top < height + screenRadius
  );
}

function traceCircle(context, x, y, radius) {
  context.beginPath();
  context.arc(toScreenX(x), toScreenY(y), radius, 0, 2 * Math.PI);
  return context;
}

function drawLabel(context, text, x, y, font) {
  context.font = `${font} system-ui, sans-serif`;
  context.strokeText(text, toScreenX(x), toScreenY(y) + 4);
  context.fillText(text, toScreenX(x), toScreenY(y) + 4);
}

function drawArc(context, arc, isDetailed) {
  const [from, to] = [layout.sources[arc], layout.targets[arc]];
  const [x1, y1, x2, y2] = [
    toScreenX(layout.x[from]),
    toScreenY(layout.y[from]),
    toScreenX(layout.x[to]),
    toScreenY(layout.y[to]),
  ];
  context.strokeStyle = colors[arcPurposes[arc]];
  if (isDetailed) context.setLineDash(dashes[arcPurposes[arc]]);
  context.beginPath();
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
  context.stroke();
  if (!isDetailed) return;
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const [x, y] = [x2 - getRadius(to) * Math.cos(angle), y2 - getRadius(to) * Math.sin(angle)];
  context.fillStyle = context.strokeStyle;
  context.beginPath();
  context.moveTo(x, y);
  for (const side of [-0.35, 0.35]) context.lineTo(x - 8 * Math.cos(angle + side), y - 8 * Math.sin(angle + side));
  context.fill();
}

function schedulePaint() {
  cancelAnimationFrame(paintFrameId);
  paintFrameId = requestAnimationFrame(paintLayers);
}

function paintLayers() {
  if (!layerTransform) return;
  const context = resetCanvas(viewport.surface);
  const scale = viewport.scale / layerTransform.scale;
  const size = [nodeLayer.width, nodeLayer.height].map((length) => (length / devicePixelRatio) * scale);
  for (const layer of [arcLayer, nodeLayer]) {
    context.globalAlpha = layer === arcLayer ? (selectedIndex >= 0 ? 0.2 : 1) * arcOpacity : 1;
    context.drawImage(layer, viewport.x - layerTransform.x * scale, viewport.y - layerTransform.y * scale, ...size);
  }
  if (selectedIndex >= 0) {
    const incidentArcs = [];
    for (let arc = 0; arc < arcPurposes.length; arc++) {
      if (arcPurposes[arc] >= 0 && (layout.sources[arc] === selectedIndex || layout.targets[arc] === selectedIndex))
        incidentArcs.push(arc);
    }
    for (const arc of incidentArcs) drawArc(context, arc, incidentArcs.length < 150);
  }
  context.setLineDash([]);
  drawTitleLabels(context);
  Object.assign(context, { strokeStyle: "#c98a00", lineWidth: 3 });
  for (const index of [selectedIndex, hoveredIndex])
    if (index >= 0) traceCircle(context, layout.x[index], layout.y[index], getRadius(index) + 4).stroke();
}

function findNearestSection(event) {
  const [left, top] = viewport.getPointerPosition(event);
  let [nearest, minSquaredDistance] = [-1, 14 ** 2];
  for (let index = 0; index < layout.x.length; index++) {
    const squaredDistance = (toScreenX(layout.x[index]) - left) ** 2 + (toScreenY(layout.y[index]) - top) ** 2;
    if (squaredDistance < minSquaredDistance) [nearest, minSquaredDistance] = [index, squaredDistance];
  }
  return nearest;
}

function showDetails() {
  const index = selectedIndex >= 0 ? selectedIndex : hoveredIndex;
  details.classList.toggle("pinned", selectedIndex >= 0);
  details.hidden = index < 0;
  schedulePaint();
  if (index < 0) return;
  details.replaceChildren(
    createElement("b", {}, layout.cites[index]),
    createElement("p", {}, layout.headings[index]),
    createElement("p", { class: "muted" }, `Cited by ${formatCount(inDegrees[index], "section")}`),
    createElement("a", { href: buildUrl(layout.ids[index]) }, "Read it"),
    createElement("a", { href: buildUrl("/network", { id: layout.ids[index] }) }, "Its neighbourhood"),
  );
}

viewport.surface.addEventListener("pointermove", (event) => {
  const index = event.buttons ? hoveredIndex : findNearestSection(event);
  if (index === hoveredIndex) return;
  hoveredIndex = index;
  if (selectedIndex < 0) showDetails();
  else schedulePaint();
});
viewport.surface.addEventListener("pointerleave", () => {
  hoveredIndex = -1;
  if (selectedIndex < 0) showDetails();
  else schedulePaint();
});
viewport.surface.addEventListener("click", (event) => {
  if (viewport.wasDragged) return;
  selectedIndex = findNearestSection(event);
  showDetails();
});

/** Center the title, chapter or section that the `find` parameter of the URL cites. */
async function applyFindParameter() {
  const citation = new URLSearchParams(location.search).get("find");
  if (!citation) return;
  findInput.value = citation;
  try {
    const id = citation.trim().replace(TITLE_PATTERN, "/us/usc/t$1");
    const { entry } = await (await fetchOrThrow(buildUrl("/api/text", { id }))).json();
    const region = [...layout.titles, ...layout.chapters].find(({ id }) => id === entry?.id);
    [selectedIndex, hoveredIndex] = [layout.ids.indexOf(entry?.id), -1];
    applyPurposeFilter();
    showDetails();
    if (region) {
      viewport.centerOn(region.x, region.y, Math.min(...viewport.size) / (2.2 * region.radius));
      statusLine.append(` Showing ${region.cite}.`);
    } else if (selectedIndex >= 0) {
      viewport.centerOn(layout.x[selectedIndex], layout.y[selectedIndex], Math.max(viewport.scale, 12));
    } else {
      statusLine.textContent = "The map shows titles, chapters and sections.";
    }
  } catch (error) {
    statusLine.replaceChildren(createErrorNotice(error, applyFindParameter));
  }
}

document.querySelector("#find").addEventListener("submit", () => {
  const url = new URL(location.href);
  url.searchParams.set("find", findInput.value);
  history.pushState(null, "", url);
  applyFindParameter();
});
watchPurposeFilter(() => {
  applyPurposeFilter();
  scheduleRedraw();
});
addEventListener("popstate", applyFindParameter);
addEventListener("resize", scheduleRedraw);
applyPurposeFilter();
viewport.fit();
applyFindParameter();
