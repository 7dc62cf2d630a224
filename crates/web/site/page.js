// @ts-check
// Loads the game, or says why it cannot. All else is in Rust.

import init, { start } from "./{{sanpan.js}}";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {"unsupported" | "not-loaded" | "stopped"} message */
function fail(message) {
  element("progress").hidden = true;
  for (const id of ["cover", message, "reload"]) element(id).hidden = false;
}

/**
 * Makes the context that the game will get. It smooths its own edges, so the browser need not.
 * @returns {boolean}
 */
function isSupported() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  const plain = { alpha: false, antialias: false, depth: false };
  const context = canvas.getContext("webgl2", plain) || canvas.getContext("webgl", plain);
  return "WebAssembly" in window && context !== null;
}

/**
 * Compiles the module as it arrives, whatever media type the host gives it.
 * @returns {Promise<WebAssembly.Module>}
 */
async function download() {
  const response = await fetch(new URL("{{sanpan.wasm}}", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const counted = response.body?.pipeThrough(new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  }));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(counted, { headers }));
}

/**
 * Whether this host is a battle server. One that is only slow is taken for one.
 * @returns {Promise<boolean>}
 */
function hasServer() {
  return new Promise((resolve) => {
    setTimeout(() => resolve(true), 3000);
    fetch("health", { cache: "no-store" })
      .then(async (response) => response.status === 503 || (await response.text()) === "ok\n")
      .then(resolve, () => resolve(false));
  });
}

/**
 * Chromium's imitation of a phone misreports a canvas's pixels. Without that figure, the game works
 * them out from the pixel ratio.
 * @param {ResizeObserverEntry[]} entries
 */
function distrustPixels([{ devicePixelContentBoxSize: pixels, contentRect }]) {
  if (pixels && Math.abs(pixels[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** @returns {Promise<void>} */
async function play() {
  const [isServer, module] = await Promise.all([hasServer(), download()]);
  await init({ module_or_path: module });
  await start(() => {
    const worker = new Worker(new URL("{{worker.js}}", import.meta.url), { type: "module" });
    worker.postMessage(module);
    return worker;
  }, isServer);
  element("cover").hidden = true;
  // It exists only over HTTPS and on this machine, and the game is whole without it.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** @param {unknown} error */
function noticePanic(error) {
  if (error instanceof WebAssembly.RuntimeError) fail("stopped");
}

if (navigator.language.startsWith("zh")) document.documentElement.lang = "zh-CN";
element("reload").onclick = () => location.reload();
if (isSupported()) {
  addEventListener("error", (event) => noticePanic(event.error));
  addEventListener("unhandledrejection", (event) => noticePanic(event.reason));
  // Phones take the graphics away from pages that they have not shown for a while.
  element("game").addEventListener("webglcontextlost", () => fail("stopped"));
  new ResizeObserver(distrustPixels).observe(element("game"));
  play().catch((error) => {
    console.error(error);
    fail("not-loaded");
  });
} else {
  fail("unsupported");
}
