// Turns one Draw into GL calls.
import { BLOCKS, MATERIAL_BLOCK } from '../blocks.js'
import { type Draw, Feature, type Run } from '../frame.js'
import { boxesOf } from '../geometry/boxes.js'
import { simplicesOf } from '../geometry/fill.js'
import { hidesBackFaces } from '../geometry/solid.js'
import type { Block } from '../std140.js'
import { checkTexture } from '../texture.js'
import { type Device, useProgram } from './device.js'
import { bindImage } from './images.js'
import { BOX_CAP, linkSurface, MATERIAL_TEXTURE_UNIT } from './programs.js'
import { prepareTextures } from './state.js'
import { fanKey, type Indexed, uploadSimplexTexture, uploadTriangles } from './uploads.js'
import { bindGeometry, bindInstances } from './vertex-arrays.js'

export function bindBlock(device: Device, block: Block, start: number): void {
  const { gl } = device
  const binding = BLOCKS.indexOf(block)
  gl.bindBufferRange(gl.UNIFORM_BUFFER, binding < 0 ? BLOCKS.length : binding, device.blocks, start * 4, block.size * 4)
}

function useSurface(device: Device, features: number, capVertices: number, { shader }: Draw): boolean {
  const { programs } = shader ? device.caches.userPrograms.use(shader.glsl) : device
  const key = features * 32 + capVertices
  let program = programs.get(key)
  if (!program) {
    program = linkSurface(device.gl, features, capVertices, shader)
    programs.set(key, program)
  }
  return useProgram(device, program)
}

function bindTexture(device: Device, unit: number, value: unknown): void {
  const texture = checkTexture(value, "A material's texture")
  bindImage(device, unit, device.caches.images.use(texture), texture)
}

function bindMaterial(device: Device, { materialBlock, material, features, shader, shaderBlock }: Draw): void {
  if (device.materialBlock !== materialBlock) bindBlock(device, MATERIAL_BLOCK, materialBlock)
  device.materialBlock = materialBlock
  if (features & Feature.TEXTURE) bindTexture(device, MATERIAL_TEXTURE_UNIT, material.texture)
  if (!shader) return
  if (shader.block.size > 0) bindBlock(device, shader.block, shaderBlock)
  for (let i = 0; i < shader.samplers.length; i++) {
    bindTexture(device, MATERIAL_TEXTURE_UNIT + 1 + i, shader.uniforms[shader.samplers[i]])
  }
}

/** Pushes faces back by the depth that they gain across half an edge's width, so that they never cover it. */
function offsetDepth(device: Device, cssWidth: number): void {
  device.depthOffset = cssWidth
  // Whole numbers, since a fraction would be boxed on its way to GL.
  device.gl.polygonOffset(Math.ceil(cssWidth * device.pixelRatio * 0.71) | 0, cssWidth && 4)
}

export function setCulling(device: Device, culling: boolean): void {
  if (culling === device.culling) return
  const { gl } = device
  device.culling = culling
  if (culling) gl.cullFace(device.handedness > 0 ? gl.BACK : gl.FRONT)
  if (culling) gl.enable(gl.CULL_FACE)
  else gl.disable(gl.CULL_FACE)
}

/** `pass` holds the features that the renderer adds. */
function drawInstances(device: Device, draw: Draw, pass: number, run: Run): void {
  const { gl, caches, stats } = device
  const boxes = draw.dimension === 3 ? boxesOf(draw.shape) : null
  const simplices = boxes ?? simplicesOf(draw.shape, draw.dimension)
  const capVertices = boxes ? BOX_CAP : draw.capVertices
  const pieces = simplices.owners.length
  if (!pieces || !useSurface(device, draw.features | pass, capVertices, draw)) return

  if (capVertices || draw.features & (Feature.TEXTURE | Feature.CUSTOM)) prepareTextures(device)
  const sides = capVertices * 2 || 3
  const copy = caches.shapes.use(draw.shape)
  if (copy.version !== draw.shape.version) copy.free()
  copy.version = draw.shape.version
  let geometry: Indexed
  if (capVertices) {
    geometry = caches.fans.use(fanKey(sides, pieces))
    copy.textures[draw.dimension] ??= uploadSimplexTexture(device, simplices)
    gl.bindTexture(gl.TEXTURE_2D, copy.textures[draw.dimension].texture)
  } else {
    copy.triangles ??= uploadTriangles(device, simplices)
    geometry = copy.triangles
  }

  const array = caches.vertexArrays.use(draw)
  bindGeometry(gl, array, geometry)
  const bytes = bindInstances(gl, array, caches.streams, run, draw.features)
  stats.uploadedBytes += bytes
  stats.instanceBytes += bytes

  bindMaterial(device, draw)
  setCulling(device, draw.fromOutside && device.handedness !== 0 && hidesBackFaces(draw.shape))
  if (device.depthOffset !== draw.behind) offsetDepth(device, draw.behind)
  const triangles = pieces * (sides - 2)
  gl.drawElementsInstanced(gl.TRIANGLES, triangles * 3, geometry.indexType, 0, run.count)
  stats.drawCalls++
  stats.triangles += triangles * run.count
}

/** A draw that fails is remembered, and the frame goes on without it. */
export function drawPart(device: Device, draw: Draw, pass: number, run: Run): void {
  try {
    drawInstances(device, draw, pass, run)
  } catch (error) {
    device.failure ??= error
  }
}

export function drawAll(device: Device, draws: readonly Draw[], pass: number): void {
  for (let i = 0; i < draws.length; i++) drawPart(device, draws[i], pass, draws[i])
}
