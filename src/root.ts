/** The package's folder. This file and the bundles in dist/ both lie one level below it. */
export const ROOT: URL = new URL("../", import.meta.url);
