// @ts-check
// Runs before the page's own scripts under WebDriver, which cannot do these things by itself.

/** @param {unknown} error */
function noteError(error) {
  sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), String(error)]);
}

addEventListener("error", (event) => noteError(event.message));
addEventListener("unhandledrejection", (event) => noteError(event.reason));
console.error = noteError;

/** What the test reads and sets. */
var test = { isHidden: false, hasOpenedChooser: false, download: "" };

Object.defineProperty(document, "hidden", { get: () => test.isHidden });
Object.defineProperty(document, "visibilityState", { get: () => (test.isHidden ? "hidden" : "visible") });
HTMLInputElement.prototype.click = () => void (test.hasOpenedChooser = true);
HTMLAnchorElement.prototype.click = /** @this {HTMLAnchorElement} */ function () {
  test.download = this.href;
};

(0, eval)(sessionStorage.prelude ?? "");
