// Gathers the public declarations into one file that does not depend on where in the source each one lives.
import { readFileSync, writeFileSync } from 'node:fs'
import { join, posix, resolve } from 'node:path'
import { SyntaxKind } from 'typescript/ast'
import { API, SymbolFlags } from 'typescript/sync'
import { tsc } from './checks.mjs'
import { scratchFolder } from './project.mjs'

export const SNAPSHOT = 'test/api.d.ts'

/** How a strict project reads the declarations. */
export const compilerOptions = {
  strict: true,
  noEmit: true,
  target: 'es2022',
  module: 'nodenext',
  lib: ['es2023', 'dom', 'dom.iterable'],
  types: ['webxr'],
  skipLibCheck: true,
}

/** The entry points in package.json, as `{ name: 'glome/testing', file: 'testing.d.ts' }`. */
export function listEntries() {
  const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'))
  return Object.entries(exports)
    .filter(([, { types }]) => types)
    .map(([path, { types }]) => ({ name: posix.join(name, path), file: posix.relative('dist', types) }))
}

/** Builds the library's declarations, without comments, into a scratch folder, and returns that. */
export async function buildDeclarations() {
  const folder = scratchFolder('declarations')
  const { ok, output } = await tsc('tsconfig.lib.json', '--outDir', folder, '--removeComments')
  if (!ok) throw new Error(output)
  return folder
}

/** Calls `use` with TypeScript's checker and the source files of these paths. */
export function withChecker(paths, use) {
  const config = join(scratchFolder('checker'), 'tsconfig.json')
  const files = paths.map((path) => resolve(path))
  writeFileSync(config, JSON.stringify({ compilerOptions, files }))
  const api = new API()
  try {
    const [{ checker, program }] = api.createSnapshot({ openProjects: [config] }).getProjects()
    return use(checker, ...files.map((file) => program.getSourceFile(file)))
  } finally {
    api.close()
  }
}

export const byName = (a, b) => (a.name < b.name ? -1 : Number(a.name > b.name))

/** `glome/testing` is `glome_testing`. */
export const namespaceOf = (entry) => entry.replace(/\W/g, '_')

/** The text of a .d.ts file with a namespace for each entry point, and then all that they reach, by name. */
export function gatherDeclarations(folder) {
  const entries = listEntries()
  const paths = entries.map(({ file }) => join(folder, file))
  return withChecker(paths, (checker, ...sources) => {
    const found = new Map()
    const imports = new Set()
    const target = (symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
    const nodesOf = (symbol) => symbol.declarations.map((handle) => handle.resolve())
    const statementOf = (node) => (node.kind === SyntaxKind.VariableDeclaration ? node.parent.parent : node)
    const isOurs = (symbol) => symbol.declarations.some(({ path }) => !/node_modules|^bundled:/.test(path))
    const isTopLevel = (node) => !node.parent || statementOf(node).parent.kind === SyntaxKind.SourceFile

    /** Queues a symbol, and gives its name in the snapshot. Where two share a name, the later gets a number. */
    function nameOf(symbol, wanted = symbol.name) {
      if (!found.has(symbol)) {
        const earlier = [...found.values()].filter((other) => other.wanted === wanted).length
        found.set(symbol, { wanted, name: earlier ? `${wanted}_${earlier + 1}` : wanted })
      }
      return found.get(symbol).name
    }

    function printModule(module, name, prefix = '') {
      const lines = [...checker.getExportsOfModule(module)].sort(byName).map((symbol) => {
        const local = nameOf(target(symbol), prefix + symbol.name)
        return `    export { ${local === symbol.name ? local : `${local} as ${symbol.name}`} };`
      })
      return `declare namespace ${name} {\n${lines.join('\n')}\n}`
    }

    /** As `core` is in `core.World`, after `import * as core`. The snapshot has no files, so it says `World`. */
    function isOurModule(node) {
      const symbol = target(checker.getSymbolAtLocation(node))
      return isOurs(symbol) && nodesOf(symbol).some(({ kind }) => kind === SyntaxKind.SourceFile)
    }

    /** A node's text, with the names that it refers to as the snapshot has them. */
    function print(node) {
      const { text } = node.getSourceFile()
      if (node.kind === SyntaxKind.Identifier) {
        const symbol = checker.getSymbolAtLocation(node)
        if (!symbol) return node.text
        const real = target(symbol)
        if (isOurs(real)) return nodesOf(real).some(isTopLevel) ? nameOf(real, nameHint(real, node)) : node.text
        if (symbol !== real) imports.add(importOf(nodesOf(symbol)[0]))
        return node.text
      }
      if (node.kind === SyntaxKind.QualifiedName && isOurModule(node.left)) return print(node.right)
      if (node.kind === SyntaxKind.PropertyAccessExpression && isOurModule(node.expression)) return print(node.name)
      const isLocalImport = node.kind === SyntaxKind.ImportType && node.argument.literal.text.startsWith('.')
      let at = (isLocalImport && node.qualifier ? node.qualifier : node).getStart()
      let printed = isLocalImport && node.qualifier && node.isTypeOf ? 'typeof ' : ''
      node.forEachChild((child) => {
        if (child.getStart() < at) return
        printed += text.slice(at, child.getStart()) + print(child)
        at = child.end
      })
      return printed + text.slice(at, node.end)
    }

    // A module's own name is its path.
    const nameHint = (symbol, node) => (symbol.name.startsWith('"') ? node.text : symbol.name)

    function importOf(node) {
      let statement = node
      while (statement.kind !== SyntaxKind.ImportDeclaration) statement = statement.parent
      const names =
        node.kind === SyntaxKind.ImportSpecifier ? `{ ${node.getText().replace(/^type /, '')} }` : node.getText()
      return `import type ${names} from '${statement.moduleSpecifier.text}';`
    }

    const heads = sources.map(
      (source, i) => `export ${printModule(checker.getSymbolAtLocation(source), namespaceOf(entries[i].name))}`,
    )
    // Printing adds to the map, and the loop goes on to what it adds.
    for (const [symbol, entry] of found) {
      // Members of `vec4` and its like get a prefix, since several have a `copy`.
      const texts = nodesOf(symbol).map((node) =>
        node.kind === SyntaxKind.SourceFile
          ? printModule(symbol, entry.name, `${entry.name}_`)
          : print(statementOf(node)),
      )
      entry.text = texts.map((text) => text.replace(/^export /, '')).join('\n')
    }
    const declarations = [...found.values()].sort(byName).map(({ text }) => text)
    return `${[...[...imports].sort(), ...heads, ...declarations, 'export {};'].join('\n').replaceAll('\r', '')}\n`
  })
}

export async function writeSnapshot() {
  writeFileSync(SNAPSHOT, gatherDeclarations(await buildDeclarations()))
}
