// A feature table that notes the name of each column.
import { FeatureTable } from '../src/select/learned/feature-table.ts';

export class NamedTable extends FeatureTable {
  readonly names: string[] = [];

  override put(name: string, value: number): void {
    this.note([name]);
    super.put(name, value);
  }

  override putBits(names: string[], bits: number): void {
    this.note(names);
    super.putBits(names, bits);
  }

  override copy(prefix: string, source: NamedTable, row: number): void {
    this.note(source.names.map((name) => `${prefix}: ${name}`));
    super.copy(prefix, source, row);
  }

  /** The product's table checks neither of these, so the fingerprint's pages do. */
  private note(names: string[]): void {
    names.forEach((name, step) => {
      const column = this.width + step;
      this.names[column] ??= name;
      if (column >= this.stride) throw new Error(`The row has no room for the feature "${name}".`);
      if (this.names[column] !== name)
        throw new Error(`One row has "${name}" where another has "${this.names[column]}".`);
    });
  }
}
