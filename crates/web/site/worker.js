// @ts-check
// Does the game's jobs. The first message is the page's own module, and each later one is a job.

import { initSync, prepareWorker, work } from "./{{sanpan.js}}";

const ON_DEMAND = "{{on-demand}}".split(" ");

/**
 * Waits for the file, as the job that asks for it cannot be suspended.
 * @param {string} name
 * @returns {ArrayBuffer}
 */
function fetchWeights(name) {
  const path = ON_DEMAND.find((path) => path.endsWith(name));
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`../${path}`, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.timeout = 60_000;
  request.send();
  if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
  return request.response;
}

/** @param {MessageEvent<WebAssembly.Module | [address: number, request: string]>} message */
onmessage = ({ data }) => {
  if (!Array.isArray(data)) {
    initSync({ module: data });
    return prepareWorker(fetchWeights);
  }
  try {
    postMessage(work(data[0], data[1]));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
