// Writes what the browser has worked out from all style sheets into the page, where the HTML reader finds it.
import { SHOWN_AGAIN } from '../../model/element-names.ts';

/**
 * Runs in the page. Only values that change meaning are written, and only where they start to hold.
 * Every style is read before any is written, since a write makes the browser work them out again.
 */
export const WRITE_COMPUTED_STYLES = `
  const findings = [];
  const inspect = (element, outer) => {
    if (!(element instanceof HTMLElement) || /^(?:SCRIPT|STYLE|TEMPLATE|RP|DATALIST)$/.test(element.tagName)) return;
    const style = getComputedStyle(element);
    const found = [];
    const note = (name, holds) => holds.test(style.getPropertyValue(name)) && found.push([name, style.getPropertyValue(name)]);
    const inherited = (name, holds) => style.getPropertyValue(name) !== outer.getPropertyValue(name) && note(name, holds);
    // What a narrower or wider screen shows is not hidden.
    const isUndisplayed = !${SHOWN_AGAIN}.test(element.className) && note('display', /^none/);
    if (!isUndisplayed) {
      inherited('visibility', /./);
      if (note('opacity', /^0$/) && (style.transitionDuration !== '0s' || style.animationName !== 'none'))
        found.push(['transition', 'opacity 1s']);
      note('clip', /^rect/);
      note('clip-path', /^inset\\((?:50|100)%/);
      for (const side of ['left', 'top', 'text-indent']) note(side, /^-\\d{4}/);
      if (element.childElementCount === 0) {
        note('font-size', /^[01]px/);
        if (outer.backgroundClip !== 'text' && style.backgroundClip !== 'text') note('color', /^rgba.*, 0\\)/);
      }
      if (!/^(?:S|DEL|STRIKE)$/.test(element.tagName)) note('text-decoration-line', /line-through/);
      if (!/^SU[BP]$/.test(element.tagName) && !note('vertical-align', /^su/) && style.position === 'relative') {
        const [size, rise] = [parseFloat(style.fontSize), -parseFloat(style.top)];
        const isShifted = style.display === 'inline' && size < 0.85 * parseFloat(outer.fontSize) && Math.abs(rise) >= size / 4;
        if (isShifted) found.push(['vertical-align', rise > 0 ? 'super' : 'sub']);
      }
      if (element.tagName !== 'PRE' && inherited('white-space', /^(?:pre|break)/)) note('font-family', /mono/i);
      if (/^[OU]L$/.test(element.tagName)) note('list-style-type', /alpha|latin|roman/);
      for (const child of [...(element.shadowRoot?.children ?? []), ...element.children]) inspect(child, style);
    }
    if (found.length > 0) findings.push([element, found]);
  };
  if (document.body) for (const child of document.body.children) inspect(child, getComputedStyle(document.body));
  for (const [element, found] of findings) for (const [name, value] of found) element.style.setProperty(name, value);
  document.documentElement.setAttribute('data-styles-computed', '');`;
