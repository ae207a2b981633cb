declare module '*.glsl' {
  /** The file's text, without comments or needless whitespace. */
  const source: string
  export default source
}
