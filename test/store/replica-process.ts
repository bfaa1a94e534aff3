// A store in a process of its own, which calls the methods that its parent names.
import { Store } from "../../src/store/store.ts";

const [url, limits] = process.argv.slice(2);
const store = new Store(url, true, JSON.parse(limits));
const reports = [];
store.onTrouble = (cause) => reports.push(cause ?? "recovered");

process.on("message", async ({ id, method, args }) => {
  try {
    process.send({ id, result: method === "reports" ? reports : await store[method](...args) });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});
