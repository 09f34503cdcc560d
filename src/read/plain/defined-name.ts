// The name that the first line of a statement defines, in any language.

const CONTAINERS =
  'class|interface|trait|impl|module|defmodule|namespace|mod|object|extension|protocol|service|contract';
const OTHERS =
  'def|defp|defn|defun|defmacro|fn|fun|func|function|sub|proc|procedure|struct|enum|union|record|type|message|macro_rules!|table|view';
const MODIFIERS = String.raw`^\(?(?:[a-z]+(?:\(\w+\))? +){0,5}?`;
/** After the keyword may stand generics, a Go method's receiver, or SQL's `if not exists`. */
const BY_KEYWORD = new RegExp(
  String.raw`${MODIFIERS}(?:${CONTAINERS}|${OTHERS})(?:<[^<>]*>)?[ *]+(?:\([^()]*\) +|if not exists |class |struct )?["\x60]?([\p{L}_$][\p{L}\d_$.?!-]*(?:::\w+)*(?:(?:<[^<>]*>)? for \w+)?)`,
  'iu',
);
const CONTAINER = new RegExp(String.raw`${MODIFIERS}(?:${CONTAINERS})\b`);
const RETURNS_STRUCT = /\b(?:struct|enum|union) \w+[ *]+\w+ ?\(/;
const CONTROL =
  /^(?:if|for|foreach|while|until|unless|switch|match|case|try|with|using|lock|synchronized|return|throw|raise|await|yield|new|import|from|use|select|defer|go)\b/;
const ASSIGNED = /^(?:[a-z]+ +){0,4}([\p{L}_$][\p{L}\d_$.]*) *(?::[^=]+)?(?:=|:=|<-)(?![=>])/u;
const CALLED = /^[^=("']*?([\p{L}_$~][\p{L}\d_$.:~-]*)(?:<[^()]*>)? ?\((?:["'`]([^"'`]{1,60}))?/u;
const BODY_OPENS = /^\{$|\)[^()]*\{$|=> ?[{(]?$/;
/** A rule of a style sheet, a block of a configuration file, or a target of a Makefile. */
const BLOCK = /^([^=(){}]{1,80}?) *\{$|^([\w./%-]+):(?!=)/;

/** `opening` is the last line before the statement's body. Only at the top of a file does a value count. */
export function definedName(line: string, opening: string, isTop: boolean): string | undefined {
  if (CONTROL.test(line)) return undefined;
  const declared = RETURNS_STRUCT.test(line) ? undefined : BY_KEYWORD.exec(line)?.[1];
  if (declared) return declared;
  const hasBody = BODY_OPENS.test(opening);
  const assigned = ASSIGNED.exec(line)?.[1];
  if (assigned) return isTop || hasBody ? assigned : undefined;
  const [, called, label] = (hasBody && CALLED.exec(line)) || [];
  if (called) return label ? `${called} ${label}` : called;
  const [, rule, target] = (isTop && !line.startsWith('export') && BLOCK.exec(line)) || [];
  return rule ?? target;
}

/** A statement of one line counts only as a function or a type. */
export const oneLineName = (line: string): string | undefined =>
  /^(?:\w+ ){0,3}(?:def|fn|fun|func|function|class|interface|type) /.test(line)
    ? definedName(line, '', false)
    : undefined;

/** Whether its members are listed even when it is small. */
export const holdsDefinitions = (line: string): boolean => CONTAINER.test(line);
