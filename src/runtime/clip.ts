// Shortens a text for a label or a message.

export function clip(text: string, chars: number): string {
  const line = text.slice(0, chars + 1).replace(/[\n\t]/g, ' ');
  if (line.length <= chars) return line;
  const space = line.lastIndexOf(' ', chars - 1);
  const cut = line.slice(0, space > chars / 2 ? space : chars - 1);
  return `${cut.replace(/[\ud800-\udbff]$/, '')}…`;
}
