import data, { type Identifier } from '@mdn/browser-compat-data' with { type: 'json' }
import { type ESTree, parseSync, Visitor } from 'vite'
import { isMissing } from './support.ts'

const owners: Record<string, Identifier> = { ...data.api, ...data.javascript.builtins }
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis']
const INSTANCES: Record<string, string> = {
  crypto: 'Crypto',
  document: 'Document',
  navigator: 'Navigator',
  performance: 'Performance',
  screen: 'Screen',
}
/** A method's receiver is not known, so a name counts if these lack it and nothing else has it. */
const RECEIVERS = /^(Array|String|Set|Map|Promise|Blob|Document|Node|(HTML\w*)?Element)$/

const missingMethods = new Set(
  Object.entries(owners)
    .filter(([name]) => RECEIVERS.test(name))
    .flatMap(([, owner]) => Object.keys(owner).filter((name) => isMissing(owner[name])))
    .filter((name) => Object.values(owners).every((each) => !each[name] || isMissing(each[name]))),
)

const isMissingGlobal = (name: string) => isMissing(owners[name] ?? data.api.Window?.[name])

const nameOf = (node: ESTree.Node) => (node.type === 'Identifier' ? node.name : '')

const memberOf = (node: ESTree.Node) =>
  node.type === 'MemberExpression' && !node.computed ? nameOf(node.property) : ''

/** The missing features that a built script uses. The bundler has already lowered its syntax. */
export function missingInScript(code: string): Set<string> {
  const found = new Set<string>()

  function checkGlobal(node: ESTree.Node) {
    if (isMissingGlobal(nameOf(node))) found.add(nameOf(node))
  }

  function checkMember(node: ESTree.MemberExpression) {
    checkGlobal(node.object)
    const [object, member] = [nameOf(node.object) || memberOf(node.object), memberOf(node)]
    const owner = owners[INSTANCES[object] ?? object]
    if (GLOBAL_OBJECTS.includes(object) && isMissingGlobal(member)) found.add(member)
    if (isMissing(owner?.[`${member}_static`] ?? owner?.[member])) found.add(`${object}.${member}`)
  }

  function checkCall({ callee, arguments: [first] }: ESTree.CallExpression | ESTree.NewExpression) {
    checkGlobal(callee)
    if (missingMethods.has(memberOf(callee))) found.add(`.${memberOf(callee)}()`)
    // The bundler turns a pattern that is too new into this call, which then throws.
    if (nameOf(callee) === 'RegExp' && first) checkPattern(first)
  }

  function checkPattern({ start, end }: ESTree.Node) {
    const isUsed = /\(\?<[=!]/.test(code.slice(start, end))
    const feature = data.javascript.regular_expressions?.lookbehind_assertion
    if (isUsed && isMissing(feature)) found.add('lookbehind')
  }

  new Visitor({
    MemberExpression: checkMember,
    CallExpression: checkCall,
    NewExpression: checkCall,
    Literal: (node) => void ('regex' in node && checkPattern(node)),
  }).visit(parseSync('built.js', code).program)
  return found
}
