import type { Container, Hiding } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';

const ZERO = String.raw`(?:0+\.?0*|\.0+)(?:px|pt|r?em|%)?\s*(?:!|;|$)`;
const declaration = (pattern: string): RegExp => new RegExp(String.raw`(?:^|[;\s])(?:${pattern})`, 'i');

const UNDISPLAYED = declaration(String.raw`display\s*:\s*none|(?:content-)?visibility\s*:\s*(?:hidden|collapse)`);
const TRANSPARENT = declaration(String.raw`opacity\s*:\s*(?:${ZERO}|0?\.0[0-2])`);
const OFFSCREEN = declaration(
  String.raw`(?:left|top|right|text-indent|margin-left|margin-top)\s*:\s*-(?:\d{4}|999|\d{3}(?:em|vw|vh))` +
    String.raw`|clip\s*:\s*rect\(\s*[01](?:px)?[\s,]+[01](?:px)?[\s,]|clip-path\s*:\s*inset\(\s*(?:50|100)%`,
);
const NO_SIZE = declaration(String.raw`(?:max-)?(?:height|width)\s*:\s*(?:${ZERO}|1px)`);
const CLIPS = /overflow(?:-[xy])?\s*:\s*(?:hidden|clip)/i;
const NO_INK = declaration(
  String.raw`font-size\s*:\s*(?:${ZERO}|(?:0?\.\d+|1)p[xt])|color\s*:\s*(?:transparent|rgba\([^)]{0,30},\s*0\s*\))`,
);
const TEXT_COLOUR = declaration(String.raw`color\s*:\s*([^;!]{1,30})`);
const BACKGROUND_COLOUR = declaration(String.raw`background(?:-color)?\s*:\s*([^;!]{1,30})`);
const ANIMATED = /transform|transition|animation|will-change|filter/i;
const REVEALABLE =
  /(?:^|[^a-z])(?:tabs?|tabbed|pane|accordion|collaps[a-z]*|toggle|faqs?|answer|spoiler|expand[a-z]*|disclosure|more|slide|carousel)(?![a-z])|tab(?:content|panel?)|readmore|Accordion|Tab(?![a-z])|Collaps/;

/** Tells how elements are hidden, remembering which ids the page's controls point at. */
export class HidingJudge {
  private readonly controlled = new Set<string>();

  judge(element: Container, attributes: Attributes, style: string): Hiding {
    if (attributes.has(Attribute.controls)) {
      for (const id of attributes.written(Attribute.controls).split(' ')) this.controlled.add(id.replace('#', ''));
    }
    if (element.tag === 'noscript') return 'noscript';
    const hiding = declaredHiding(element.tag, attributes, style);
    if (hiding === 'none') return hiding;
    if (hiding === 'transparent' && (ANIMATED.test(style) || attributes.has(Attribute.scripted))) return 'collapsed';
    return hiding !== 'offscreen' && hiding !== 'inkless' && this.canBeRevealed(element, attributes)
      ? 'collapsed'
      : hiding;
  }

  private canBeRevealed(element: Container, attributes: Attributes): boolean {
    if (element.role === 'dialog' || element.tag === 'dialog') return false;
    if (element.role === 'tabpanel' || attributes.has(Attribute.scripted) || attributes.has(Attribute.labelledBy))
      return true;
    if (attributes.written(Attribute.hidden) === 'until-found' || this.controlled.has(element.id)) return true;
    if (element.parent?.tag === 'details' || REVEALABLE.test(`${element.className} ${element.id}`)) return true;
    // An unnamed panel takes its purpose from the widget around it, but not from an answer's or a slide's body.
    return /accordion|faq|tab-?(?:content|s\b)|collaps|toggle|spoiler/i.test(element.parent?.className ?? '');
  }
}

function declaredHiding(tag: string, attributes: Attributes, style: string): Hiding {
  if (attributes.has(Attribute.hidden) || (tag === 'dialog' && !attributes.has(Attribute.open))) return 'undisplayed';
  if (!style) return 'none';
  if (UNDISPLAYED.test(style)) return 'undisplayed';
  if (TRANSPARENT.test(style)) return 'transparent';
  if (OFFSCREEN.test(style)) return 'offscreen';
  if (CLIPS.test(style) && NO_SIZE.test(style)) return 'undisplayed';
  return isInkless(style) ? 'inkless' : 'none';
}

function isInkless(style: string): boolean {
  if (NO_INK.test(style)) return !style.includes('background-clip');
  if (!style.includes('background')) return false;
  const colour = TEXT_COLOUR.exec(style)?.[1].trim().toLowerCase();
  return (
    !!colour &&
    !/inherit|initial|unset|var/.test(colour) &&
    colour === BACKGROUND_COLOUR.exec(style)?.[1].trim().toLowerCase()
  );
}

/** Layouts zero the font size of a wrapper to close gaps, and set it again inside. */
export const restoresInk = (style: string): boolean => /font-size\s*:/i.test(style) && !NO_INK.test(style);

/** Whether the attributes alone hide an element, for places where no control could reveal it. */
export function isConcealed(attributes: Attributes): boolean {
  return declaredHiding('', attributes, attributes.written(Attribute.style)) !== 'none';
}
