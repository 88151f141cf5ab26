// The purpose checkboxes of a network page. Their state is the `purpose` parameter of the page's URL.

export const checkboxes = [...document.querySelectorAll("input[name=purpose]")];

/** Return `href` with a `purpose` parameter for each checked purpose, or with none if all are checked. */
export function addPurposeParameters(href) {
  const url = new URL(href);
  url.searchParams.delete("purpose");
  if (checkboxes.every((checkbox) => checkbox.checked)) return url;
  for (const checkbox of checkboxes) if (checkbox.checked) url.searchParams.append("purpose", checkbox.value);
  return url;
}

/** Call `onChange` after the user changes the filter, and after Back or Forward. */
export function watchPurposeFilter(onChange) {
  const saveFilter = () => {
    const url = addPurposeParameters(location.href);
    if (!checkboxes.some((checkbox) => checkbox.checked)) url.searchParams.set("purpose", "none");
    history.pushState(null, "", url);
    onChange();
  };
  for (const checkbox of checkboxes) checkbox.addEventListener("change", saveFilter);
  for (const button of document.querySelectorAll("[data-only]")) {
    button.addEventListener("click", () => {
      checkPurposes([button.dataset.only].filter(Boolean));
      saveFilter();
    });
  }
  addEventListener("popstate", () => {
    checkPurposes(new URLSearchParams(location.search).getAll("purpose"));
    onChange();
  });
}

function checkPurposes(names) {
  for (const checkbox of checkboxes) checkbox.checked = !names.length || names.includes(checkbox.value);
}
