// How fast each format reads, and how time and memory grow with the file. Each file is read in a process of its own.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseShapes } from 'glome'

const MB = 1e6
const TARGET_MB_PER_SECOND = 30
const SIDE = 100
const RUNS = 5

const decimals = (numbers, digits) => numbers.map((number) => number.toFixed(digits))
const point = (i) => [Math.cos(i), Math.sin(i), Math.cos(i / 7), Math.sin(i / 7)]
const color = (i) => decimals([(i % 7) / 7, (i % 11) / 11, (i % 13) / 13, 1], 3)
const quad = (i, n) => [i, i + 1, i + SIDE + 1, i + SIDE].map((index) => index % n)
const rows = (n, row, between = '\n') => Array.from({ length: n }, (_, i) => row(i)).join(between)

/** A mesh of `n` vertices and `n` quads, with as many digits as each format's usual source writes. */
const files = {
  hobj: (n) => [
    rows(n, (i) => `v ${decimals(point(i), 6).join(' ')} / ${color(i).join(' ')}`),
    rows(n, (i) => `f ${quad(i, n).join(' ')}`),
  ],
  JSON: (n) => [
    `{"vertices":[${rows(n, (i) => `{"p":[${decimals(point(i), 6)}],"c":[${color(i)}]}`, ',\n')}],`,
    `"facets":[${rows(n, (i) => `{"i":[${quad(i, n)}]}`, ',\n')}]}`,
  ],
  '4OFF': (n) => [
    `4OFF\n${n} ${n} ${2 * n} ${n / 4}`,
    rows(n, (i) => decimals(point(i), 17).join(' ')),
    rows(n, (i) => `4 ${quad(i, n).join(' ')}`),
    rows(n / 4, (i) => `4 ${quad(i * 4, n).join(' ')} 255 128 0`),
  ],
  OFF: (n) => [
    `OFF\n${n} ${n} 0`,
    rows(n, (i) => decimals(point(i).slice(1), 6).join(' ')),
    rows(n, (i) => `4 ${quad(i, n).join(' ')}`),
  ],
  OBJ: (n) => [
    rows(n, (i) => `v ${decimals(point(i).slice(1), 6).join(' ')}`),
    rows(n, (i) => `vt ${decimals(point(i).slice(2), 6).join(' ')}`),
    rows(n, (i) => `vn ${decimals(point(i).slice(1), 4).join(' ')}`),
    rows(
      n,
      (i) =>
        `f ${quad(i, n)
          .map((index) => `${index + 1}/${index + 1}/${index + 1}`)
          .join(' ')}`,
    ),
  ],
}

/** Memory is the first read's peak above the process that holds the text. Time is the median of later reads. */
function measure(path) {
  const bytes = readFileSync(path)
  const text = bytes.toString()
  const before = process.memoryUsage.rss()
  const { counts } = parseShapes(text)[0]
  const memory = peakMemory() - before
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now()
    parseShapes(text)
    return performance.now() - start
  })
  return { size: bytes.length, faces: counts.faces, memory, ms: times.sort((a, b) => a - b)[RUNS >> 1] }
}

/** On Linux, maxRSS starts from the parent's peak, while VmHWM is this process's own. */
function peakMemory() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS * 1024
  return /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] * 1024
}

function measureApart(folder, format, n) {
  const path = join(folder, format)
  writeFileSync(path, files[format](n).join('\n'))
  const result = JSON.parse(execFileSync(process.execPath, [process.argv[1], path], { encoding: 'utf8' }))
  if (result.faces !== n) throw new Error(`${format} gave ${result.faces} faces, not ${n}`)
  return result
}

function report() {
  const print = (cells) => console.log(cells.map((cell, i) => (i ? cell.padStart(11) : cell.padEnd(9))).join(''))
  console.log(`Reading generated files in Node ${process.versions.node} (target: ${TARGET_MB_PER_SECOND} MB/s)`)
  print(['', 'file MB', 'ms', 'MB/s', 'peak MB', 'size ratio', 'time ratio', 'peak ratio'])
  const folder = mkdtempSync(join(tmpdir(), 'glome-reading-'))
  try {
    for (const format in files) {
      const [small, large] = [40_000, 400_000].map((n) => measureApart(folder, format, n))
      const figures = ({ size, ms, memory }) => decimals([size / MB, ms, size / MB / (ms / 1000), memory / MB], 1)
      print([`${format} 1x`, ...figures(small)])
      print([
        `${format} 10x`,
        ...figures(large),
        ...decimals(
          ['size', 'ms', 'memory'].map((key) => large[key] / small[key]),
          1,
        ),
      ])
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

if (process.argv[2]) console.log(JSON.stringify(measure(process.argv[2])))
else report()
