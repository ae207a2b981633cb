// Runs jobs in a worker, one at a time. A newer job cancels the one before it.
import type { Jobs, Reply } from './worker.js'

export interface WorkerQueue {
  /** Resolves to undefined if it is cancelled. */
  run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>> | undefined>
  cancel(): void
}

export function createWorkerQueue(onProgress?: (fraction: number) => void): WorkerQueue {
  let worker: Worker | null = null
  let abandon: (() => void) | null = null

  function cancel(): void {
    if (!abandon) return
    // A job never looks up from its work, so only ending the worker stops it.
    worker?.terminate()
    abandon()
    worker = abandon = null
  }

  return {
    cancel,
    run(job, ...args) {
      cancel()
      // The bundle's own URL is that of main.js.
      worker ??= new Worker(new URL('./viewer/worker.js', import.meta.url), { type: 'module' })
      const own = worker
      return new Promise((resolve, reject) => {
        abandon = () => resolve(undefined)
        own.onmessage = ({ data }: MessageEvent<Reply>) => {
          if (own !== worker) return
          if ('progress' in data) return onProgress?.(data.progress)
          abandon = null
          if ('error' in data) reject(new Error(data.error))
          else resolve(data.result as never)
        }
        own.onerror = own.onmessageerror = () => {
          reject(new Error('The background worker failed. Reload the page, or try a smaller shape.'))
          if (own === worker) cancel()
        }
        own.postMessage({ job, args })
      })
    },
  }
}
