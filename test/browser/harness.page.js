export * as loadedGlome from 'glome'
