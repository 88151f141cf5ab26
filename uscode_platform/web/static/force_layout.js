// A deterministic force-directed layout for small graphs.

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const ITERATION_COUNT = 260;
const ARC_LENGTH = 95;
const ASPECT_RATIO = 1.7; // Labels are wider than they are tall.

/** Set `x` and `y` on each node. One in `previousNodes` starts at its old position, and a new one near a neighbor. */
export function computeLayout(nodes, arcs, previousNodes) {
  const pointsById = new Map();
  nodes.forEach((node, index) => {
    const incidentArc = arcs.find((arc) => arc.source === node.id || arc.target === node.id);
    const neighbor = (incidentArc &&
      (previousNodes.get(incidentArc.source) ?? previousNodes.get(incidentArc.target))) ?? { x: 0, y: 0 };
    const distance = previousNodes.has(node.id) ? 0 : 25 * Math.sqrt(index + 1);
    const start = previousNodes.get(node.id) ?? neighbor;
    const x = start.x / ASPECT_RATIO + distance * Math.cos(index * GOLDEN_ANGLE);
    const y = start.y + distance * Math.sin(index * GOLDEN_ANGLE);
    pointsById.set(node.id, { x, y, dx: 0, dy: 0 });
  });
  const points = [...pointsById.values()];
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    for (const point of points) [point.dx, point.dy] = [-point.x * 0.12, -point.y * 0.12];
    for (let i = 0; i < points.length; i++) {
      for (let j = 0; j < i; j++) {
        const squaredDistance = (points[i].x - points[j].x) ** 2 + (points[i].y - points[j].y) ** 2 + 1;
        applyForce(points[i], points[j], -300 / squaredDistance - 2.5e6 / squaredDistance ** 2);
      }
    }
    for (const arc of arcs) {
      const [a, b] = [pointsById.get(arc.source), pointsById.get(arc.target)];
      applyForce(a, b, 0.25 * (1 - ARC_LENGTH / (Math.hypot(a.x - b.x, a.y - b.y) + 1)));
    }
    const maxStep = (previousNodes.size ? 12 : 30) * (1 - iteration / ITERATION_COUNT);
    for (const point of points) {
      const scale = Math.min(1, maxStep / (Math.hypot(point.dx, point.dy) || 1));
      point.x += point.dx * scale;
      point.y += point.dy * scale;
    }
  }
  for (const node of nodes) [node.x, node.y] = [pointsById.get(node.id).x * ASPECT_RATIO, pointsById.get(node.id).y];
}

function applyForce(a, b, strength) {
  const dx = (b.x - a.x) * strength;
  const dy = (b.y - a.y) * strength;
  a.dx += dx;
  a.dy += dy;
  b.dx -= dx;
  b.dy -= dy;
}
