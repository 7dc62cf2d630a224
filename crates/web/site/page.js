// @ts-check
// Loads the game, or says why it cannot. All else is in Rust.

import init, { start } from "./{{sanpan.js}}";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(message: "no-graphics" | "lost-graphics" | "not-loaded" | "stopped") => void} */
const fail = Reflect.get(window, "fail");

/**
 * Makes the context that the game will get. It smooths its own edges, so the browser need not.
 * @returns {WebGLRenderingContext | WebGL2RenderingContext | null}
 */
function makeGraphics() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  const plain = { alpha: false, antialias: false, depth: false };
  return canvas.getContext("webgl2", plain) || canvas.getContext("webgl", plain);
}

const graphics = makeGraphics();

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
  if (graphics?.isContextLost()) return fail("lost-graphics");
  await start(() => {
    const worker = new Worker(new URL("{{worker.js}}", import.meta.url), { type: "module" });
    worker.postMessage(module);
    return worker;
  }, isServer);
  // The bar is hidden only if something has failed meanwhile.
  element("cover").hidden = !element("progress").hidden;
  // It exists only over HTTPS and on this machine, and the game is whole without it.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** @param {unknown} error */
function noticePanic(error) {
  if (error instanceof WebAssembly.RuntimeError) fail(graphics?.isContextLost() ? "lost-graphics" : "stopped");
}

// The game opens the sheet, for copying and pasting by hand.
element("sheet-done").addEventListener("click", () => {
  element("sheet").hidden = true;
  element("game").focus();
});
addEventListener("popstate", () => element("sheet").hidden || element("sheet-done").click());
if (graphics) {
  addEventListener("error", (event) => noticePanic(event.error));
  addEventListener("unhandledrejection", (event) => noticePanic(event.reason));
  // Phones take the graphics away from pages that they have not shown for a while.
  element("game").addEventListener("webglcontextlost", () => fail("lost-graphics"));
  new ResizeObserver(distrustPixels).observe(element("game"));
  play().catch((error) => {
    console.error(error);
    fail("not-loaded");
  });
} else {
  fail("no-graphics");
}
