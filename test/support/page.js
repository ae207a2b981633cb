// The globals of the blank page that browser tests start on.
import * as bitecs from 'bitecs'
import * as glome from 'glome'
import { centroid, readPixels } from './pixels.js'

/** Appends a canvas of this CSS size. Its buffer starts at the same size. */
function makeCanvas(width = 800, height = 600) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.style.cssText = `display: block; width: ${width}px; height: ${height}px`
  return document.body.appendChild(canvas)
}

Object.assign(window, { glome, bitecs, makeCanvas, readPixels, centroid })
