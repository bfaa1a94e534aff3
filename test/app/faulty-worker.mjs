// Answers with its thread's id, and throws between jobs when told to. It hears that only if its event loop runs.
import { threadId } from "node:worker_threads";

new BroadcastChannel("fault").onmessage = () => {
  throw new Error("between jobs");
};

export default () => ({ lead: `Thread ${threadId}` });
