// Checks a tool call's arguments.
import { OptionError, unmet, type ValueOf } from '../index.ts';
import { type ArgumentSpec, TOOLS, type ToolName } from './tools.ts';

type SpecsOf<Name extends ToolName> = (typeof TOOLS)[Name]['arguments'];

export type Arguments<Name extends ToolName> = { -readonly [Key in keyof SpecsOf<Name>]?: ValueOf<SpecsOf<Name>[Key]> };

/** Models fill the arguments that they do not need with null or an empty string, so those count as absent. */
export function checkArguments<Name extends ToolName>(name: Name, given: object): Arguments<Name> {
  const specs: Record<string, ArgumentSpec> = TOOLS[name].arguments;
  const checked = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null && value !== ''));
  for (const key of Object.keys(checked)) {
    if (!Object.hasOwn(specs, key)) {
      throw new OptionError(`${name} has no argument ${key.slice(0, 40)}. It takes ${Object.keys(specs).join(', ')}.`);
    }
  }
  for (const [key, spec] of Object.entries(specs)) {
    if (typeof checked[key] === 'string') checked[key] = fromText(spec, checked[key]);
    const expected = (key in checked || spec.required) && unmet(spec, checked[key]);
    if (expected) throw new OptionError(`${key} must be ${expected}.`);
  }
  return checked as Arguments<Name>;
}

/** Some clients send every argument as a string: "800", "true", '["a", "b"]' or "a, b". */
function fromText({ type }: ArgumentSpec, text: string): unknown {
  if (type === 'string' || type === 'choice') return text;
  let value: unknown = text;
  try {
    value = JSON.parse(type === 'boolean' ? text.toLowerCase() : text);
  } catch {}
  return type === 'list' && !Array.isArray(value) ? text.split(/\s*[,、]\s*/) : value;
}
