import { load, save } from '@/shared/platform/storage'
import { useHouseRules } from '../house_rules/saved/store'
import { lessonFor, lessonNamed } from './lessons'
import { useProgress } from './progress'
import type { Lesson } from './script'

const LAST_STUDIED = 'lessonLastStudied'

/**
 * The lesson for someone who names none: that of their rule set. If they have turned to another
 * and left it halfway, it is that one, until they choose other rules.
 */
export function useOwnLesson() {
  const houseRules = useHouseRules()
  const rules = () => houseRules.chosen.config.rules

  function ownLesson() {
    const last = load<{ name?: string; under?: string }>(LAST_STUDIED, {})
    const left = last.under === rules() && lessonNamed(last.name)
    return left && useProgress(left.name).isBegun ? left : lessonFor(rules())
  }

  /** For each step that is taken. Merely opening a lesson does not count, since Back does that. */
  const noteStudied = ({ name }: Lesson) => save(LAST_STUDIED, { name, under: rules() })

  return { ownLesson, noteStudied }
}
