import { load } from "./load.ts";

export default (await load().parts.worker()).default;
