// Runs one bundled test file in a process of its own, and sends the counts to the parent.
import { pathToFileURL } from 'node:url'

// uvu's protocol for runners: a suite's run() then queues the suite and does not start it.
const suites = []
Object.assign(globalThis, { UVU_DEFER: 1, UVU_INDEX: 0, UVU_QUEUE: [suites] })
await import(pathToFileURL(process.argv[2]))

const counts = { passed: 0, failed: 0, skipped: 0 }
for (const runSuite of suites) {
  const [errors, passed, skipped, total] = await runSuite()
  if (errors !== true) console.log(`\n${errors}`)
  else if (passed < total) console.log('A before or after hook threw, and uvu dropped its error.')
  counts.passed += passed
  counts.failed += total - passed
  counts.skipped += skipped
}
if (counts.passed + counts.failed + counts.skipped === 0) {
  console.log('This file ran no test. Does it call test.run()?')
  counts.failed++
}

// Let a late rejection end the process, and the output drain. Then exit, whatever a test left open.
await new Promise((resolve) => setTimeout(resolve))
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))))
process.send(counts, () => process.exit(0))
