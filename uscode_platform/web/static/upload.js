// The cite-check and bill forms. Only the result is replaced, so the chosen file stays for the DOCX download.

import { createElement, createErrorNotice, sendRequest } from "./client.js";

const UPLOAD_TIMEOUT_MS = 600_000;

const form = document.querySelector("#upload");
const result = document.querySelector("#result");
const { file: fileInput, text: textInput } = form.elements;
let latestRequestId = 0;
let submittedData = null; // The form's data for the result that is shown.

async function submitForm(data, statusElement) {
  const requestId = ++latestRequestId;
  statusElement.replaceChildren(createElement("p", { class: "muted", role: "status" }, "Working…"));
  try {
    const response = await sendRequest(form.action, { method: "POST", body: data }, UPLOAD_TIMEOUT_MS);
    const body = await response.blob();
    if (requestId !== latestRequestId) return;
    if (response.headers.has("Content-Disposition")) {
      statusElement.replaceChildren();
      return saveFile(body, response.headers.get("Content-Disposition").split('"')[1]);
    }
    const page = new DOMParser().parseFromString(await body.text(), "text/html");
    const content = page.querySelector("#result") ?? page.querySelector("main");
    if (!content) throw new Error(`The server failed with status ${response.status}.`);
    submittedData = data;
    result.replaceChildren(...content.childNodes);
    result.focus({ preventScroll: true });
    result.scrollIntoView();
  } catch (error) {
    if (requestId !== latestRequestId) return;
    statusElement.replaceChildren(createErrorNotice(error, () => submitForm(data, statusElement)));
  }
}

function saveFile(blob, name) {
  const url = URL.createObjectURL(blob);
  createElement("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

function requestDownload(button) {
  const data = submittedData ? copyFormData(submittedData) : new FormData(form);
  data.set(button.name, button.value);
  result.querySelector(".download-status")?.remove();
  const statusElement = createElement("div", { class: "download-status" });
  button.parentElement.after(statusElement);
  submitForm(data, statusElement);
}

function copyFormData(data) {
  const copy = new FormData();
  for (const [name, value] of data) copy.append(name, value);
  return copy;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.name === "format") return requestDownload(event.submitter);
  const maxBytes = Number(form.dataset.maxBytes);
  if ((fileInput.files[0] ?? new Blob([textInput.value])).size <= maxBytes) return submitForm(new FormData(form), result);
  const message = `The upload is larger than the limit of ${maxBytes / 1e6} MB.`;
  result.replaceChildren(createElement("p", { class: "notice", role: "alert" }, message));
});

// The input that was used last is the one submitted.
textInput.addEventListener("input", () => (fileInput.value = ""));
fileInput.addEventListener("change", () => (textInput.value = ""));
