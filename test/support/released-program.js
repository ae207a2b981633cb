// Writes a program that uses all of a release's declarations, one use a line, for tsc to check against later ones.
// Assigning old types to new would not do: that misses a lost optional key, and objects to a union that has grown.
import { readFileSync } from 'node:fs'
import { SymbolFlags, TypeFlags, TypeFormatFlags } from 'typescript/sync'
import { withChecker } from '../../tools/declarations.mjs'

/** Programs get these from Glome and never build them, so they may gain members, and their present types stand in. */
const MADE_BY_GLOME =
  /\b(AddedSystem|Controller|Engine|Frame|GlomeError|Hit|Input|Mat4|Material|Renderer|Shape|Texture|World|XRVisit)\b/g

const PRELUDE = `declare function a<T>(): T
declare function awaited<T>(promise: Promise<T>): T
declare function ofType<T, Type extends string>(value: T, type: Type): T & { type: Type }
type Own = { own: true }`

/** The program's text, without imports. It reaches each entry point as `now_glome`, `now_glome_testing` and so on. */
export function releasedProgram(path) {
  const uses = withChecker([path], (checker, source) => {
    const typeOf = (symbol) => checker.getTypeOfSymbol(symbol)
    const isOurs = (symbol) => symbol?.declarations.some((declaration) => declaration.path === source.path)
    const propertiesOf = (type) => type.getProperties().filter(isOurs)
    const isMade = (type) => type.getSymbol()?.name.replace(MADE_BY_GLOME, '') === ''
    const isNullish = (type) => Boolean(type.flags & (TypeFlags.Null | TypeFlags.Undefined))
    const isCallback = (type) => type.getCallSignatures().length > 0
    const isOptional = (symbol) => Boolean(symbol.flags & SymbolFlags.Optional)

    /** An object that programs write as a literal, or read member by member. */
    function isLiteral(type) {
      if (type.isIntersectionType()) return type.getTypes().every(isLiteral)
      if (!type.isObjectType() || isMade(type) || isCallback(type) || type.getNumberIndexType()) return false
      return type.isMappedType() || isOurs(type.getSymbol())
    }

    /** A type parameter stands for its constraint with a member of the program's own, which has to survive. */
    function textOf(type) {
      if (type.isTypeParameter()) return `${textOf(checker.getConstraintOfTypeParameter(type))} & Own`
      if (type.isIntersectionType()) return type.getTypes().map(textOf).join(' & ')
      if (isMade(type)) {
        const args = type.isTypeReference() ? checker.getTypeArguments(type).filter((arg) => !arg.isThisType) : []
        const given = args.slice(0, type.getSymbol().valueDeclaration ? 0 : 1)
        return `now_glome.${type.getSymbol().name}${angled(given)}`
      }
      if (type.isStringLiteralType()) return JSON.stringify(type.value)
      return checker.typeToString(type, source, TypeFormatFlags.NoTruncation).replace(MADE_BY_GLOME, 'now_glome.$1')
    }
    const angled = (types) => (types.length ? `<${types.map(textOf).join(', ')}>` : '')

    /** Expressions that between them cover a type. The first has every key. */
    function valuesOf(type) {
      if (type.isUnionType()) {
        return type
          .getTypes()
          .toSorted((a, b) => isNullish(a) - isNullish(b))
          .flatMap(valuesOf)
      }
      if (isCallback(type)) {
        const [signature] = type.getCallSignatures()
        const parameters = signature.getParameters()
        const body = parameters.flatMap((parameter) => read(parameter.name, typeOf(parameter)))
        const result = valuesOf(signature.getReturnType())[0]
        return [`(${parameters.map(({ name }) => name).join(', ')}) => { ${[...body, `return ${result}`].join('; ')} }`]
      }
      if (!isLiteral(type)) return [`a<${textOf(type)}>()`]
      if (type.getStringIndexType()) return valuesOf(type.getStringIndexType()).map((value) => `{ anyKey: ${value} }`)
      // Fresh literals, since only they are refused for a key that has gone.
      const keys = type.getProperties().map((key) => ({ key, values: valuesOf(typeOf(key)) }))
      const literal = (some, chosen, value) =>
        `{ ${some.map((each) => `${each.key.name}: ${each === chosen ? value : each.values[0]}`).join(', ')} }`
      const requiredAnd = (chosen) => keys.filter((each) => each === chosen || !isOptional(each.key))
      const oneByOne = keys.flatMap((each) => each.values.map((value) => literal(requiredAnd(each), each, value)))
      return [literal(keys), literal(requiredAnd()), ...oneByOne]
    }

    function call(callee, signature) {
      const parameters = signature.getParameters()
      const spread = signature.hasRestParameter ? '...' : ''
      const values = parameters.map((parameter) => valuesOf(typeOf(parameter)).map((value) => spread + value))
      const required = parameters.filter((each) => !each.valueDeclaration.resolve().questionToken).length
      const all = values.map(([first]) => first)
      const text = (args, types = '') => `${callee}${types}(${args.join(', ')})`
      const oneByOne = values.flatMap((each, i) =>
        each.map((value) => text(all.with(i, value).slice(0, Math.max(required, i + 1)))),
      )
      const named = text(all, signature.isConstruct ? '' : angled(signature.getTypeParameters()))
      return [text(all.slice(0, required)), named, ...oneByOne, ...read(text(all), signature.getReturnType())]
    }

    function readUnion(value, type) {
      const members = type.getTypes()
      const objects = members.filter(isLiteral)
      const words = members.filter((member) => member.isStringLiteralType())
      const bounds = members.map((each) =>
        words.includes(each) ? 'string' : isLiteral(each) ? 'object' : textOf(each),
      )
      const narrowed = (object) => {
        if (members.every((member) => member === object || isNullish(member))) return read(`${value}!`, object)
        const tag = object.getProperty('type')
        return tag ? read(`ofType(${value}, a<${textOf(typeOf(tag))}>())`, object) : []
      }
      return [
        `${value} satisfies ${[...new Set(bounds)].join(' | ')}`,
        ...words.map((word) => `${value} === ${textOf(word)}`),
        ...objects.flatMap(narrowed),
      ]
    }

    const write = (target, type) => valuesOf(type).map((value) => `${target} = ${value}`)
    const readAndWrite = (target, type) => [...read(target, type), ...write(target, type)]

    function readMembers(value, type) {
      const members = type.isMappedType() || type.isIntersectionType() ? type.getProperties() : propertiesOf(type)
      if (type.getStringIndexType()) return readAndWrite(`${value}.anyKey`, type.getStringIndexType())
      return members.flatMap((member) => {
        // A column is written into, and never replaced.
        const isFixed = checker.isReadonlySymbol(member) || /\.components\.\w+$/.test(value)
        const isWritable = member.flags & SymbolFlags.Property && !isFixed
        return (isWritable ? readAndWrite : read)(`${value}.${member.name}`, typeOf(member))
      })
    }

    /** Statements that use a value from Glome in every way that its type allows. */
    function read(value, type) {
      if (type.flags & TypeFlags.Void) return [value]
      if (type.isUnionType()) return readUnion(value, type)
      if (isCallback(type)) return type.getCallSignatures().flatMap((signature) => call(value, signature))
      if (type.getConstructSignatures().length) return call(`new ${value}`, type.getConstructSignatures()[0])
      if (isLiteral(type)) return readMembers(value, type)
      const name = type.getSymbol()?.name
      if (name === 'Promise') return read(`awaited(${value})`, checker.getTypeArguments(type)[0])
      if (name !== 'Array') return [`${value} satisfies ${textOf(type)}`]
      return [`${value} satisfies unknown[]`, ...readAndWrite(`${value}[0]`, checker.getTypeArguments(type)[0])]
    }

    function useType(name, symbol) {
      const type = checker.getDeclaredTypeOfSymbol(symbol)
      const parameters = [...(symbol.declarations[0].resolve().typeParameters ?? [])]
      const full = name + angled(parameters.map((node) => checker.getTypeAtLocation(node)))
      if (!isMade(type)) return [`a<${name}>()`, ...valuesOf(type).map((value) => `(${value}) satisfies ${full}`)]
      const bases = type.getBaseTypes().map((base) => `a<${name}>() satisfies ${textOf(base)}`)
      return [`a<${name}>()`, ...bases, ...readMembers(`a<${full}>()`, type)]
    }

    function useModule(prefix, module) {
      return checker.getExportsOfModule(module).flatMap((alias) => {
        const symbol = checker.getAliasedSymbol(alias)
        const name = `${prefix}.${alias.name}`
        if (symbol.flags & SymbolFlags.Module) return useModule(name, symbol)
        return [
          ...(symbol.flags & SymbolFlags.Value ? read(name, typeOf(symbol)) : []),
          ...(symbol.flags & SymbolFlags.Type ? useType(name, symbol) : []),
        ]
      })
    }

    const entries = checker.getExportsOfModule(checker.getSymbolAtLocation(source))
    return entries.flatMap((entry) => useModule(`now_${entry.name}`, entry))
  })
  // The released declarations come along for their plain types, such as Numbers.
  return [readFileSync(path, 'utf8'), PRELUDE, ...[...new Set(uses)].map((use) => `;${use}`), ''].join('\n')
}
