import { spawn } from 'node:child_process'

/** Runs Node and resolves to `{ ok, output, message }`, where `message` is the last one the child sent. */
export function runNode(args, { env, timeout = 600_000 } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, args, {
      env: { ...process.env, ...(process.stdout.isTTY && { FORCE_COLOR: '1' }), ...env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      timeout,
      killSignal: 'SIGKILL',
    })
    let output = ''
    let message
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text
      })
    }
    child.on('message', (value) => {
      message = value
    })
    child.on('error', reject)
    child.on('close', (status, signal) => {
      if (signal) output += child.killed ? `\nStopped after ${timeout / 1000} s.\n` : `\nEnded by ${signal}.\n`
      resolve({ ok: status === 0, output, message })
    })
  })
}
