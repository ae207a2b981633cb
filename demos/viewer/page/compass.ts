// The shape's four axes as the camera sees them. An axis that leans toward +w has a larger head.
import { rotor } from 'glome'
import { element } from './dom.js'

const LENGTH = 32

export function createCompass(): (viewFromShape: Float64Array) => void {
  const compass = element<SVGElement>('compass')
  const arms = [...compass.querySelectorAll('g')]
  const matrix = new Float64Array(16)
  let drawn = ''
  return (viewFromShape) => {
    const state = String(viewFromShape)
    if (state === drawn) return
    drawn = state
    rotor.toMatrix(matrix, viewFromShape)
    arms.forEach((arm, axis) => {
      const [x, y, z, w] = matrix.subarray(axis * 4, axis * 4 + 4)
      const [line, head, letter] = arm.children
      const tip = `${(x * LENGTH).toFixed(1)} ${(-y * LENGTH).toFixed(1)}`
      line.setAttribute('d', `M0 0L${tip}`)
      for (const part of [head, letter]) part.setAttribute('transform', `translate(${tip}) scale(${1 + 0.4 * w})`)
      arm.style.opacity = String(Math.min(1, 1 + 0.5 * z))
    })
  }
}
