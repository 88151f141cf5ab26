// Zooming and panning, by wheel, drag, pinch, keys and buttons.

const PAN_OFFSETS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
const ZOOM_FACTORS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, in: 1.5, out: 1 / 1.5 };

/** A point (x, y) of the scene is shown at (x * scale + this.x, y * scale + this.y). */
export class Viewport {
  scale = 1;
  x = 0;
  y = 0;
  /** Whether the last press was a drag, and so not a click. */
  wasDragged = false;
  #fitScale = 1;
  #pointers = new Map();

  /** `getBounds` returns the scene's left, top, right and bottom. `onChange` is called after each change. */
  constructor(container, getBounds, onChange, maxFitScale = Infinity) {
    Object.assign(this, { surface: container.querySelector(".surface"), getBounds, onChange, maxFitScale });
    this.surface.addEventListener("wheel", (event) => this.#handleWheel(event), { passive: false });
    this.surface.addEventListener("keydown", (event) => this.#handleKey(event));
    this.surface.addEventListener("pointerdown", (event) => {
      this.wasDragged = false;
      this.#pointers.set(event.pointerId, this.getPointerPosition(event));
    });
    addEventListener("pointermove", (event) => this.#handleDrag(event));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    container.querySelector(".zoom").addEventListener("click", ({ target: { dataset } }) => {
      if (dataset.zoom === "fit") this.fit();
      else if (dataset.zoom) this.#zoom(ZOOM_FACTORS[dataset.zoom]);
    });
  }

  get size() {
    return [this.surface.clientWidth, this.surface.clientHeight];
  }

  getPointerPosition(event) {
    const rect = this.surface.getBoundingClientRect();
    return [event.clientX - rect.left, event.clientY - rect.top];
  }

  fit() {
    const [left, top, right, bottom] = this.getBounds();
    const [width, height] = this.size;
    this.#fitScale = Math.min(width / (right - left), height / (bottom - top), this.maxFitScale);
    this.centerOn((left + right) / 2, (top + bottom) / 2, this.#fitScale);
  }

  centerOn(x, y, scale) {
    const [width, height] = this.size;
    Object.assign(this, { scale, x: width / 2 - x * scale, y: height / 2 - y * scale });
    this.onChange();
  }

  #pan(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.onChange();
  }

  #zoom(factor, [x, y] = this.size.map((length) => length / 2)) {
    const scale = Math.min(Math.max(this.scale * factor, this.#fitScale / 2), this.#fitScale * 150);
    const change = 1 - scale / this.scale;
    this.scale = scale;
    this.#pan((x - this.x) * change, (y - this.y) * change);
  }

  #handleWheel(event) {
    event.preventDefault();
    this.#zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), this.getPointerPosition(event));
  }

  #handleKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in PAN_OFFSETS) this.#pan(...PAN_OFFSETS[event.key]);
    else if (event.key in ZOOM_FACTORS) this.#zoom(ZOOM_FACTORS[event.key]);
    else return;
    event.preventDefault();
  }

  #handleDrag(event) {
    const previous = this.#pointers.get(event.pointerId);
    if (!previous) return;
    const current = this.getPointerPosition(event);
    if (!this.wasDragged && getDistance(previous, current) < 4) return;
    this.wasDragged = true;
    this.#pointers.set(event.pointerId, current);
    const otherPointer = [...this.#pointers.values()].find((point) => point !== current);
    if (otherPointer)
      this.#zoom(getDistance(current, otherPointer) / (getDistance(previous, otherPointer) || 1), otherPointer);
    else this.#pan(current[0] - previous[0], current[1] - previous[1]);
  }
}

function getDistance([x1, y1], [x2, y2]) {
  return Math.hypot(x2 - x1, y2 - y1);
}
