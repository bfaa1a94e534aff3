import type { Kysely, Migration } from "kysely";

/** One row a value, so that two changes to one hero never overwrite each other. */
export interface Database {
  saved: {
    /** `user:ID`, `channel:ID` or `server:ID`. */
    owner: string;
    name: string;
    /** JSON. */
    value: string;
  };
}

/** Run in the order of their names. Never edit a released one: add the next, with a fixture in test/fixtures/databases. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  "0001-saved-values": {
    up: (db: Kysely<unknown>) =>
      db.schema
        .createTable("saved")
        .addColumn("owner", "text", (column) => column.notNull())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("value", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("saved_key", ["owner", "name"])
        .execute(),
  },
};
