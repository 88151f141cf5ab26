// HTTP requests and DOM construction. Strings are inserted as text nodes, never as HTML.

const REQUEST_TIMEOUT_MS = 30_000;

const latestUrls = new WeakMap();

/** Return the URL of `path` with `parameters` and the selected release. */
export function buildUrl(path, parameters = {}) {
  const url = new URL(path.split("/").map(encodeURIComponent).join("/"), location.origin);
  for (const [name, value] of Object.entries({ ...parameters, release: document.body.dataset.release })) {
    if (value) url.searchParams.set(name, value);
  }
  return url;
}

export function sendRequest(url, options = {}, timeoutMs = REQUEST_TIMEOUT_MS) {
  return fetch(url, { ...options, signal: AbortSignal.timeout(timeoutMs) });
}

/** Return the response from `url`. An error status throws an Error with the server's message and that `status`. */
export async function fetchOrThrow(url) {
  const response = await sendRequest(url);
  if (response.ok) return response;
  const body = await response.json().catch(() => ({ error: `The server failed with status ${response.status}.` }));
  throw Object.assign(new Error(body.error), { status: response.status });
}

/** Return a notice that describes `error`. Unless the request itself was invalid, it has a button that calls `retry`. */
export function createErrorNotice(error, retry) {
  const messages = {
    TypeError: "The server could not be reached. Check that “uscode serve” is running.",
    TimeoutError: "The server did not answer in time.",
  };
  const notice = createElement("p", { class: "notice", role: "alert" }, messages[error.name] ?? error.message);
  if (error.status < 500) return notice;
  const button = createElement("button", { type: "button" }, "Retry");
  button.addEventListener("click", retry);
  notice.append(" ", button);
  return notice;
}

/** Fill `container` with the server-escaped HTML fragment at `url`, or with an error notice. The latest call wins. */
export async function loadFragment(container, url) {
  latestUrls.set(container, url);
  let content;
  try {
    content = document.createRange().createContextualFragment(await (await fetchOrThrow(url)).text());
  } catch (error) {
    content = createErrorNotice(error, () => loadFragment(container, url));
  }
  if (latestUrls.get(container) === url) container.replaceChildren(content);
}

export function createElement(tag, attributes = {}, ...children) {
  return populateElement(document.createElement(tag), attributes, children);
}

export function createSvgElement(tag, attributes = {}, ...children) {
  return populateElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function formatCount(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function populateElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
