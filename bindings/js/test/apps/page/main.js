// Loads tryback in the page and in a worker, and shows what both found.
import { load } from "tryback";

async function run() {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const reply = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(`the worker failed: ${message}`));
  });
  const [{ queens }, { count, error }] = await Promise.all([load(), reply]);
  return `${queens.count(8)} ${count} ${error.code}`;
}

run()
  .catch(String)
  .then((result) => document.body.appendChild(document.createElement("output")).append(result));
