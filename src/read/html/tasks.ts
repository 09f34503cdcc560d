// Finds whether the task of a list item is done or open.
import type { Container, Group } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';

const TASK_NAME = /task|to-?do|check-?list/i;
const OPEN_NAME =
  /(?:^|[\s_-])(?:unchecked|incomplete|not-done|checkbox-off|(?<!check-)square(?:-o)?)(?:\s|$)|Unchecked/;
const DONE_NAME =
  /(?:^|[\s_-])(?:checked|done|completed?|checkbox-on|(?:check-square|square-check)(?:-o)?)(?:\s|$)|[a-z]Checked/;

const namesTask = ({ className }: Container): boolean => className !== '' && TASK_NAME.test(className);

/** Whether an item, or an element that opens one, says that its task is done; undefined if it speaks of no task. */
export function taskState(element: Container, attributes: Attributes): boolean | undefined {
  const stated = attributes.written(Attribute.taskState);
  if (stated && /^(?:true|checked|done)$/i.test(stated)) return true;
  if (stated && /^(?:false|unchecked|todo)$/i.test(stated)) return false;
  const { className, parent } = element;
  const inTasks = element.tag === 'li' && parent !== undefined && namesTask(parent);
  if (!inTasks && !(className && /check|task|to-?do/i.test(className))) return undefined;
  if (OPEN_NAME.test(className)) return false;
  if (DONE_NAME.test(className)) return true;
  return inTasks && /task-?list|to-?do/i.test(parent.className) && attributes.has(Attribute.taskId) ? false : undefined;
}

export function markTask(item: Group, isDone: boolean): void {
  const label = item.marker.replace(/^-(?: \[.\])? ?/, '');
  item.marker = `- [${isDone ? 'x' : ' '}] ${label}`.trimEnd();
}

/** Reads the checkbox that opens an item. Menus and accordions open by a box too, which has an id or a name. */
export function readCheckbox(item: Group, holder: Container, attributes: Attributes): void {
  const isChecked = attributes.has(Attribute.checked);
  const isTask =
    attributes.has(Attribute.disabled) ||
    !(attributes.has(Attribute.id) || attributes.has(Attribute.name) || attributes.has(Attribute.class)) ||
    [holder, holder.parent, holder.parent?.parent].some((outer) => outer && namesTask(outer));
  if (isTask && (isChecked || !item.marker.includes('['))) markTask(item, isChecked);
}
