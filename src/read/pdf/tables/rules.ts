// Joins the strokes that a page draws into whole rules, and those into grids.
import { around, type Rect } from '../geometry.ts';
import { cutAt } from '../tallies.ts';

export interface Rules {
  levels: Rect[];
  uprights: Rect[];
}

/** In points: how far a rule may stop short of the one that it meets. */
const SLACK = 3;
/** A page with more is a map or a plan. */
const MAX_RULES = 1500;

const transposed = ({ left, right, top, bottom }: Rect): Rect => ({
  left: top,
  right: bottom,
  top: left,
  bottom: right,
});

export function joinLevels(strokes: Rect[]): Rect[] {
  const rules: Rect[] = [];
  const sorted = strokes.toSorted((a, b) => a.top - b.top);
  for (const row of cutAt(sorted, ({ top }, _, [first]) => top - first.top > 1.5)) {
    let open: Rect | undefined;
    for (const { left, right, top } of row.sort((a, b) => a.left - b.left)) {
      if (open && left < open.right + SLACK) open.right = Math.max(open.right, right);
      else {
        open = { left, right, top, bottom: top };
        rules.push(open);
      }
    }
  }
  return rules.filter(({ left, right }) => right - left > 2 * SLACK);
}

export function joinRules(strokes: Rect[]): Rules {
  const levels = joinLevels(strokes.filter(({ top, bottom }) => top === bottom));
  const uprights = joinLevels(strokes.filter(({ top, bottom }) => top !== bottom).map(transposed)).map(transposed);
  return levels.length + uprights.length > MAX_RULES ? { levels: [], uprights: [] } : { levels, uprights };
}

const crosses = (level: Rect, upright: Rect): boolean =>
  upright.left > level.left - SLACK &&
  upright.left < level.right + SLACK &&
  level.top > upright.top - SLACK &&
  level.top < upright.bottom + SLACK;

/** The sets of rules that touch one another. */
export function toGrids({ levels, uprights }: Rules): (Rules & { area: Rect })[] {
  const grids: (Rules & { area: Rect })[] = [];
  const [freeLevels, freeUprights] = [new Set(levels), new Set(uprights)];
  const take = (free: Set<Rect>, touches: (rule: Rect) => boolean): Rect[] => {
    const taken = [...free].filter(touches);
    for (const rule of taken) free.delete(rule);
    return taken;
  };
  for (const seed of freeUprights) {
    const grid: Rules = { levels: [], uprights: take(freeUprights, (rule) => rule === seed) };
    for (const upright of grid.uprights) {
      for (const level of take(freeLevels, (rule) => crosses(rule, upright))) {
        grid.levels.push(level);
        grid.uprights.push(...take(freeUprights, (rule) => crosses(level, rule)));
      }
    }
    if (grid.levels.length > 0) grids.push({ ...grid, area: around([...grid.levels, ...grid.uprights]) });
  }
  return grids;
}
