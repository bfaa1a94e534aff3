import type { Backend, Owner, Owners, Row, Write } from "./backend.ts";

/** For `:memory:`. It needs no driver and no thread. */
export class Memory implements Backend {
  private readonly owners = new Map<Owner, Map<string, Row>>();

  async read(owners: Owners): Promise<Row[]> {
    return owners.flatMap((owner) => [...(this.owners.get(owner)?.values() ?? [])]);
  }

  async write({ owner, changes }: Write): Promise<void> {
    const rows = this.owners.get(owner) ?? new Map<string, Row>();
    for (const { forget = [], save = {} } of changes) {
      for (const name of forget === "all" ? rows.keys() : forget) rows.delete(name);
      for (const [name, value] of Object.entries(save)) rows.set(name, { owner, name, value: JSON.stringify(value) });
    }
    if (rows.size) this.owners.set(owner, rows);
    else this.owners.delete(owner);
  }

  async close(): Promise<void> {}
}
