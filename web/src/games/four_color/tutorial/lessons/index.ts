import type { Lesson } from '../script'
import basics from './basics/lesson.json'
import tusac from './tusac/lesson.json'

/** The first also serves every rule set that has no lesson of its own. */
export const LESSONS = [basics, tusac] as [Lesson, ...Lesson[]]

export const lessonNamed = (name: unknown) => LESSONS.find((lesson) => lesson.name === name)

export const lessonFor = (rules: string) =>
  LESSONS.find((lesson) => lesson.rules === rules) ?? LESSONS[0]
